// Records of figures that add up.
export function addTo<Name extends string>(
  accounts: Record<Name, number>[],
  amounts: Partial<Record<Name, number>>,
): void {
  for (const figures of accounts) {
    for (const name of Object.keys(amounts) as Name[]) figures[name] += amounts[name] ?? 0;
  }
}

export function entryIn<T>(map: Map<string, T>, key: string, make: () => T): T {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
