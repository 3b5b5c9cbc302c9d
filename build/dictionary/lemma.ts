// VERO saves space by dropping any entry that another entry's rules can make: "vida" is there only
// as a form of "vidar", and "mesa" as the feminine of "meso". So a root is trusted as a lemma only
// where word frequencies do not speak against it.
import type { Form } from './expand.ts';
import { isInSubtitles, rankOf } from './frequency.ts';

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
  return best?.lemma ?? null;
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
