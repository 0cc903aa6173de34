import { runSteps } from '../../src/digest/run-steps.ts';

export const contextOf = (text, context = {}) => ({
  tool: 'Bash',
  input: {},
  text,
  cwd: '/repo',
  focus: { names: [], lines: [] },
  hostLimit: 30_000,
  room: context.hostLimit ?? 30_000,
  readFile: () => undefined,
  ...context,
});

/** The text that `steps` make of `text`; undefined if they leave it alone. */
export const digestOf = async (steps, text, context) => (await runSteps(steps, contextOf(text, context)))?.text;
