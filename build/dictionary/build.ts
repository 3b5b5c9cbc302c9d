// Builds resources/dictionary/pt.sqlite from npm packages and the files of this folder.
import { statSync } from 'node:fs';
import { PORTUGUESE_FILE } from '../../src-main/dictionary/location.ts';
import { readAttested } from './attested.ts';
import { entries } from './entries.ts';
import { readExceptions } from './exceptions.ts';
import { writeDictionary } from './write.ts';

console.log('Inflecting every Portuguese word…');
const count = writeDictionary(PORTUGUESE_FILE, entries(readExceptions(), readAttested()));
const megabytes = statSync(PORTUGUESE_FILE).size / 1e6;
console.log(`${count.toLocaleString('en')} words, ${megabytes.toFixed(1)} MB`);
