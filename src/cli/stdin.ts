import { fstatSync } from 'node:fs';

export const isTerminal = (): boolean => fstatSync(0).isCharacterDevice() && process.stdin.isTTY;
