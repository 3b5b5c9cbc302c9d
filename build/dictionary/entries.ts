import type { Spelling } from '../../src-main/dictionary/format.ts';
import type { Exceptions } from './exceptions.ts';
import { expand, type Form } from './expand.ts';
import { isInSubtitles, rankOf } from './frequency.ts';
import { likeliestLemma } from './lemma.ts';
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
  const [first] = forms;
  if (first && forms.length === 1) return [{ spelling: first.spelling, lemma: likeliestLemma(forms) }];
  return [...Map.groupBy(forms, (form) => form.spelling)]
    .map(([spelling, readings]) => ({ spelling, lemma: likeliestLemma(readings) }))
    .sort(
      (a, b) =>
        rankOf(a.spelling) - rankOf(b.spelling) ||
        rankOf(a.lemma) - rankOf(b.lemma) ||
        (a.spelling < b.spelling ? -1 : 1),
    );
}
