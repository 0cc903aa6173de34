/** Whether work was stopped for the time or the stack that it took: the input's doing, and no fault of skim's. */
export function isOverrun(error: unknown): boolean {
  const { code, name } = error as NodeJS.ErrnoException;
  return code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || name === 'RangeError';
}
