export const rangeText = (start: number, end: number): string => (start === end ? `${start}` : `${start}-${end}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
