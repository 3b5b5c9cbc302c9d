// VERO saves space by dropping any entry that another entry's rules can make: "vida" is there only
// as a form of "vidar", and "mesa" as the feminine of "meso". So a root is trusted as a lemma only
// where word frequencies, and the headwords of the thesaurus, do not speak against it.
import { SYNONYMS_FILE } from '../../src-main/dictionary/location.ts';
import { readThesaurus } from '../../src-main/dictionary/synonyms.ts';
import type { Form } from './expand.ts';
import { isInSubtitles, rankOf } from './frequency.ts';

const HEADWORDS = new Set(readThesaurus(SYNONYMS_FILE).headwords());
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(?<=[aeiouãáéêó])s$/, ''],
  [/(?<=[rz]|ís)es$/, ''],
  [/(?<=..[au]|ve)is$/, 'l'],
  [/éis$/, 'el'],
  [/(ões|ães)$/, 'ão'],
  [/ns$/, 'm'],
];

/** "Vós" and the pluperfect, which nobody speaks: in a film, "animais" and "mentira" are nouns. */
const BOOKISH_ENDING = /^(ais|eis|áveis|[aei]ras?)$/;
/** Verb endings that nouns have too: "casa", "jogo", "telefone", "comida". */
const NOUN_ENDING = /^([ai]d)?[aeo]$/;

/** Of the words that a spelling can be a form of, the commonest; null rather than a misleading one. */
export function likeliestLemma(readings: Form[]): string | null {
  const corrected = readings.find((form) => form.origin === 'corrected');
  if (corrected) return corrected.lemma;
  const standsAlone = readings.some((form) => form.origin === 'listed');
  let best: Form | undefined;
  for (const form of readings) {
    // "Vir" is a verb of its own before it is a tense of "ver".
    if (form.origin === 'verb' && form.lemma === form.spelling) return form.lemma;
    if (!isCredible(form) || (standsAlone && form.origin === 'verb')) continue;
    if (!best || compare(form, best) < 0) best = form;
  }
  const spelling = readings[0]?.spelling ?? '';
  if (best?.lemma && (HEADWORDS.has(best.lemma) || isInSubtitles(best.lemma))) return best.lemma;
  // An obscure root gives way to a word that the thesaurus lists.
  if (HEADWORDS.has(spelling)) return commonerSingular(spelling);
  return listedSingular(spelling) ?? best?.lemma ?? everydayVerb(readings) ?? everydaySingular(spelling);
}

/** "Casas" is the plural of "casa", though VERO makes it only from "casar". */
function listedSingular(plural: string): string | undefined {
  if (plural.length < 4 || !plural.endsWith('s')) return undefined;
  return PLURALS.map(([ending, singular]) => plural.replace(ending, singular)).find(
    // "Falares" is a tense of "falar", which the verb's own rules say.
    (word) => word !== plural && HEADWORDS.has(word) && !/[aei]r$/.test(word),
  );
}

/** The thesaurus lists a few plurals ("olhos"), and words that only look like one ("antes"). */
function commonerSingular(headword: string): string | null {
  const singular = /[aeo]s$/.test(headword) ? listedSingular(headword) : undefined;
  return singular && isInSubtitles(singular) && rankOf(singular) <= 4 * rankOf(headword) ? singular : null;
}

/** "Precisa" is commoner than "precisar", and still a form of it: no noun is spelt so. */
function everydayVerb(readings: Form[]): string | undefined {
  if (readings.some((form) => form.origin === 'listed')) return undefined;
  const verbs = readings.flatMap(({ spelling, lemma, origin }) => {
    if (origin !== 'verb' || !lemma || !HEADWORDS.has(lemma) || !isInSubtitles(lemma)) return [];
    if (BOOKISH_ENDING.test(endingOf(spelling, lemma))) return [];
    return rankOf(lemma) <= 5 * rankOf(spelling) + 1000 ? lemma : [];
  });
  return verbs.sort((a, b) => rankOf(a) - rankOf(b))[0];
}

/** "Meninas" and "carros", whose singulars the thesaurus may lack. */
function everydaySingular(plural: string): string | null {
  const singular = plural.slice(0, -1);
  const looksPlural = /...(as|[^m]os)$/.test(plural) && isInSubtitles(plural) && isInSubtitles(singular);
  return looksPlural && rankOf(singular) <= 4 * rankOf(plural) ? singular : null;
}

function compare(a: Form, b: Form): number {
  return (
    Number(a.origin === 'farFetched') - Number(b.origin === 'farFetched') ||
    rankOf(a.lemma) - rankOf(b.lemma) ||
    Number(a.origin === 'verb') - Number(b.origin === 'verb')
  );
}

function isCredible({ spelling, lemma, origin }: Form): boolean {
  if (lemma === null) return false;
  if (lemma === spelling) return true;
  if (origin === 'verb' && isInSubtitles(spelling) && BOOKISH_ENDING.test(endingOf(spelling, lemma)))
    return false;
  const singular = spelling.replace(/s$/, '');
  if (origin === 'verb' ? NOUN_ENDING.test(endingOf(singular, lemma)) : changesGender(singular, lemma)) {
    const rank = Math.min(rankOf(spelling), rankOf(singular));
    // Between two rare words, -o to -a is nearly always a true feminine; -e to -a seldom is.
    return lemma.endsWith('e') ? rankOf(lemma) < rank : rankOf(lemma) <= rank;
  }
  // A very common word is not a form of a rare one: "mais" is no plural of "mai".
  return rankOf(lemma) <= 8 * rankOf(spelling) + 500;
}

/** What follows the verb's stem; nothing for an irregular form, which is never mistaken for a noun. */
function endingOf(form: string, infinitive: string): string {
  const stem = infinitive.slice(0, -2);
  return stem.length > 1 && form.startsWith(stem) ? form.slice(stem.length) : '';
}

function changesGender(singular: string, lemma: string): boolean {
  return singular.endsWith('a') && /[eo]$/.test(lemma) && singular.slice(0, -1) === lemma.slice(0, -1);
}
