/** SQLite's or the system's code for an error, also when Drizzle has wrapped it. */
export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

export function isDiskFault(error: unknown): boolean {
  return /^(SQLITE_(FULL|IOERR|READONLY|CANTOPEN)|ENOSPC|EDQUOT|EROFS|EACCES|EPERM|ENOTDIR|EEXIST)/.test(
    errorCode(error),
  );
}
