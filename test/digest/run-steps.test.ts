import { expect, test } from 'vitest';
import { digestOf } from '../support/digest.ts';

test('runs a step by its name', async () => {
  expect(await digestOf(['clean'], '\u001b[31mred\u001b[0m  \n')).toBe('red');
});

test('gives no digest when no step applies', async () => {
  expect(await digestOf([], 'text')).toBeUndefined();
});
