import type { Reading, WordEntry } from '../../src-shared/ipc/words.ts';
import type { HouseWords } from '../../src-shared/palavrao/types.ts';
import type { Dictionary, Spelling } from '../dictionary/dictionary.ts';

function readingOf(dictionary: Dictionary, { spelling, lemma }: Spelling): Reading {
  const formOf = lemma === spelling ? null : lemma;
  const synonyms = (formOf ? [spelling, formOf] : [spelling])
    .map((of) => ({ of, words: dictionary.synonymsOf(of).filter((word) => word !== formOf) }))
    .find(({ words }) => words.length > 0);
  return { spelling, formOf, synonyms: synonyms ?? null };
}

export function explain(dictionary: Dictionary, house: HouseWords, key: string): Omit<WordEntry, 'nearMiss'> {
  if (house.banned.includes(key)) return { key, verdict: 'banned', readings: [] };
  const readings = dictionary.lookUp(key).map((spelling) => readingOf(dictionary, spelling));
  if (readings.length > 0) return { key, verdict: 'valid', readings };
  return { key, verdict: house.added.includes(key) ? 'house' : 'unknown', readings };
}
