/** Whether a file could not grow: for want of space, by a quota, or by a limit on its size. */
export function isOutOfSpace(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return ["ENOSPC", "EDQUOT", "EFBIG"].includes(code);
}
