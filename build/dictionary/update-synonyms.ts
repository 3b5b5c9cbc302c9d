// Regenerates resources/dictionary/synonyms.txt.br. It needs the Debian package mythes-pt-br and a built dictionary.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { openDictionary } from '../../src-main/dictionary/dictionary.ts';
import { PORTUGUESE_FILE, SYNONYMS_FILE } from '../../src-main/dictionary/location.ts';
import { isOffensiveForm, OFFENSIVE_WORDS } from '../engine/offensive-words.ts';
import { rankOf } from './frequency.ts';
import { isPlayable, keyOf } from './playable.ts';

const THESAURUS = '/usr/share/mythes/th_pt_BR.dat';
const MOST = 10;

// Model-labelled. Each is harmless alone, but the thesaurus pairs it with insults, or gives it as one.
const UNKIND = new Set(
  `negro negra preto preta judeu judia judio cigano cigana ciganice ciganada índio homossexual lésbica efeminado
  afeminado mulherengo maricas invertido rapariga galinha vaca perua falo pinto rola marafona messalina michela
  concubina cortesã barregã amásia mundana madalena perdida rascoa pécora cocote fêmea dama rabo traseiro
  cafuzo sarará boche chim cabocla caboclo mestiço`.split(/\s+/),
);

if (!existsSync(THESAURUS))
  throw new Error(`${THESAURUS} is missing: install the Debian package mythes-pt-br`);
const dictionary = openDictionary(PORTUGUESE_FILE);

// A headword's line is followed by a line for each synonym, which goes on with that word's own synonyms.
const thesaurus = new Map<string, Map<string, string[]>>();
let senses = new Map<string, string[]>();
for (const line of readFileSync(THESAURUS, 'utf8').split(/\r?\n/).slice(1)) {
  const [first = '', synonym = '', ...others] = line.split('|');
  if (first.startsWith('(')) senses.set(synonym, others);
  else thesaurus.set(first, (senses = thesaurus.get(first) ?? new Map<string, string[]>()));
}

const everyday = new Map(
  readFileSync(new URL('everyday-synonyms.txt', import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => !line.startsWith('#'))
    .flatMap((line) => {
      const [headwords = [], synonyms = []] = line.split(':').map((half) => half.match(/\S+/g) ?? []);
      return headwords.map((word): [string, string[]] => [word, synonyms]);
    }),
);

const isWord = (word: string) =>
  isPlayable(word) && dictionary.lookUp(keyOf(word)).some(({ spelling }) => spelling === word);
const unknown = [...everyday].flat(2).filter((word) => !isWord(word));
if (unknown.length > 0) throw new Error(`everyday-synonyms.txt: not in the dictionary: ${unknown.join(' ')}`);
// The thesaurus has misprints, and spellings from before the reform.
const words = [...new Set([...thesaurus.keys(), ...everyday.keys()])].sort().filter(isWord);
dictionary.close();
const fit = new Set(
  words.filter(
    (word) => !UNKIND.has(word) && !OFFENSIVE_WORDS.includes(keyOf(word)) && !isOffensiveForm(keyOf(word)),
  ),
);

/** Closest first: those that share the most synonyms with the word, and that people know. */
function synonymsOf(word: string): string[] {
  const own = thesaurus.get(word);
  if (!own || !fit.has(word)) return [];
  return [...own]
    .filter(([synonym]) => synonym !== word && fit.has(synonym))
    .map(([synonym, theirs]) => {
      const shared = 1 + theirs.filter((other) => other !== word && own.has(other)).length;
      return { synonym, closeness: shared / Math.sqrt(theirs.length + 2) / (rankOf(synonym) + 300) ** 0.3 };
    })
    .sort((a, b) => b.closeness - a.closeness)
    .slice(0, MOST)
    .map(({ synonym }) => synonym);
}

// A word with no synonym left keeps its line: the builder takes the headwords for lemmas.
const lines = words.map((word) => [word, ...(everyday.get(word) ?? synonymsOf(word))].join(' '));
writeFileSync(SYNONYMS_FILE, brotliCompressSync(lines.join('\n')));
console.log(`${lines.length} headwords, ${lines.filter((line) => line.includes(' ')).length} with synonyms`);
