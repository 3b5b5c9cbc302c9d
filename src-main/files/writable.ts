import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Makes the folder, and gives the error if it takes no files. Only trying tells: Windows' `access` ignores permissions. */
export function folderFault(folder: string): unknown {
  const probe = join(folder, 'probe');
  try {
    mkdirSync(folder, { recursive: true });
    closeSync(openSync(probe, 'w'));
    rmSync(probe, { force: true });
    return undefined;
  } catch (error) {
    return error;
  }
}
