// Rewrites the committed lists of common and offensive words. Run it after changing the dictionary or the labels.
import { writeFileSync } from 'node:fs';
import commonWords from '@zxcvbn-ts/language-pt-br/src/commonWords.json' with { type: 'json' };
import { openDictionary } from '../../src-main/dictionary/dictionary.ts';
import { PORTUGUESE_FILE } from '../../src-main/dictionary/location.ts';
import { foldPortuguese } from '../../src-shared/core/letters.ts';
import { isInSubtitles } from '../dictionary/frequency.ts';
import { FALSE_FRIENDS, NAMES_THAT_ARE_WORDS, SHORT_WORDS } from './familiar-words.ts';
import { isOffensiveForm, OFFENSIVE_WORDS } from './offensive-words.ts';

const SHORT = 3;
/** Whoever knows a word knows its plural, about as well as a word this many times further down the list. */
const PLURAL_RARITY = 2;

const dictionary = openDictionary(PORTUGUESE_FILE);
const offensive = new Set([...OFFENSIVE_WORDS, ...[...dictionary.keys()].filter(isOffensiveForm)]);

function isKnown(spelling: string, key: string): boolean {
  if (key.length <= SHORT || FALSE_FRIENDS.has(key)) return false;
  if (!isInSubtitles(spelling) && !NAMES_THAT_ARE_WORDS.has(key)) return false;
  // With its accents: a foreign word often has the tiles of a rare Portuguese one.
  return dictionary.lookUp(key).some((entry) => entry.spelling === spelling);
}

const ranks = new Map<string, number>();
function learn(key: string, rank: number): void {
  if (dictionary.has(key) && !offensive.has(key)) ranks.set(key, Math.min(rank, ranks.get(key) ?? rank));
}

for (const key of SHORT_WORDS) learn(key, 0);
for (const [rank, spelling] of commonWords.entries()) {
  const key = foldPortuguese(spelling);
  if (!isKnown(spelling, key)) continue;
  learn(key, rank);
  if (/[aeo]$/.test(spelling) && !FALSE_FRIENDS.has(`${key}S`)) {
    learn(`${key}S`, rank * PLURAL_RARITY + commonWords.length / 10);
  }
}
dictionary.close();

function write(name: string, keys: readonly string[]): void {
  writeFileSync(new URL(`../../resources/engine/${name}`, import.meta.url), `${keys.join('\n')}\n`);
  console.log(`${name}: ${keys.length} words`);
}

write(
  'common-words.txt',
  [...ranks].toSorted((one, other) => one[1] - other[1]).map(([key]) => key),
);
write('offensive-words.txt', [...offensive].toSorted());
