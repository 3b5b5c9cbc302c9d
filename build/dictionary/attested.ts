// The far-fetched forms that wbrazilian vouches for, kept in the repository so that the build needs npm alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

const FILE = new URL('attested.txt.br', import.meta.url);

export function readAttested(): Set<string> {
  return new Set(brotliDecompressSync(readFileSync(FILE)).toString().split('\n'));
}

export function writeAttested(spellings: Iterable<string>): void {
  writeFileSync(FILE, brotliCompressSync([...spellings].sort().join('\n')));
}
