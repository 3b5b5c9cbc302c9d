import type { Spelling } from '../../src-main/dictionary/format.ts';
import type { Exceptions } from './exceptions.ts';
import { expand, type Form } from './expand.ts';
import { isInSubtitles, rankOf } from './frequency.ts';
import { keyOf } from './playable.ts';

export interface Entry {
  key: string;
  spellings: Spelling[];
}

/** Every playable key in order, with its spellings. `attested` vouches for far-fetched forms. */
export function* entries(exceptions: Exceptions, attested: ReadonlySet<string>): Generator<Entry> {
  // Millions of forms sort and group much faster a few thousand at a time.
  const piles = new Map<string, Form[]>();
  expand(exceptions, (form) => {
    const { spelling, origin } = form;
    if (origin === 'farFetched' && !attested.has(spelling) && !isInSubtitles(spelling)) return;
    const start = keyOf(spelling.slice(0, 3));
    const pile = piles.get(start);
    if (pile) pile.push(form);
    else piles.set(start, [form]);
  });
  for (const start of [...piles.keys()].sort()) {
    const byKey = Map.groupBy(piles.get(start) ?? [], (form) => keyOf(form.spelling));
    for (const key of [...byKey.keys()].sort()) yield { key, spellings: spellingsOf(byKey.get(key) ?? []) };
  }
}

function spellingsOf(forms: Form[]): Spelling[] {
  if (forms.length === 1) return forms;
  return [...Map.groupBy(forms, (form) => form.spelling)]
    .map(([spelling, readings]) => ({ spelling, lemma: likeliestLemma(readings) }))
    .sort(
      (a, b) =>
        rankOf(a.spelling) - rankOf(b.spelling) ||
        rankOf(a.lemma) - rankOf(b.lemma) ||
        (a.spelling < b.spelling ? -1 : 1),
    );
}

/** Of the words that a spelling can be a form of ("casas": casa, casar), the commonest. */
function likeliestLemma(readings: Form[]): string | null {
  // "Para" and "entre" are words of their own before they are forms of "parar" and "entrar".
  const standsAlone = readings.some((form) => form.origin === 'listed');
  const candidates = readings.filter((form) => form.lemma && !(standsAlone && form.origin === 'verb'));
  const sound = candidates.filter((form) => form.origin !== 'farFetched');
  const [best] = (sound.length > 0 ? sound : candidates).sort(
    (a, b) => rankOf(a.lemma) - rankOf(b.lemma) || Number(a.origin === 'verb') - Number(b.origin === 'verb'),
  );
  return best?.lemma ?? null;
}
