export const rangeText = (start: number, end: number): string => (start === end ? `${start}` : `${start}-${end}`);
