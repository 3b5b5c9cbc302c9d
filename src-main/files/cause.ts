import type { StorageCause } from '../../src-shared/ipc/channel.ts';

const CAUSES: [RegExp, StorageCause][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, 'disk-full'],
  [/^(EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_PERM)/, 'read-only'],
  [/^(ENOENT|ENOTDIR)/, 'missing'],
  [/^(E[A-Z]+$|SQLITE_(IOERR|CANTOPEN|CORRUPT|NOTADB|BUSY))/, 'other'],
];

/** Why the disk or the database refused; undefined for an error of another kind. */
export function storageCause(error: unknown): StorageCause | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1];
}
