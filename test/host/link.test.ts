import { expect, test, vi } from 'vitest';

/** Asks twice of a child that `open` gives, with every timer due at once, and returns what the user is told. */
async function toldWith(open) {
  vi.resetModules();
  const { ask } = await import('../../plugin/hooks/link.ts');
  const told = [];
  function after(_, act) {
    const timer = setTimeout(act);
    return { cancel: () => clearTimeout(timer) };
  }
  const host = { open, after, show: (line) => told.push(line) };
  for (const _ of [1, 2]) expect(await ask(host, 'start', {})).toBeUndefined();
  return told;
}

test('a child that overruns is reported once, and Node is not blamed', async () => {
  const silent = { send: async () => {}, read: () => new Promise(() => {}), close: async () => {} };
  expect(await toldWith(async () => silent)).toEqual([
    'skim left a result unchanged: its process gave no answer in 8 s',
  ]);
});

test('a child that cannot start is reported once', async () =>
  expect(await toldWith(() => Promise.reject(new Error('ENOENT')))).toEqual([expect.stringContaining('needs Node')]));
