import vero from 'dictionary-pt';
import type { Exceptions } from './exceptions.ts';
import { addPrefix, addSuffix, parseAffixes, parseRoots, type Affix, type Root } from './hunspell.ts';
import { fitsTheBoard, hasOnlyTileLetters } from './playable.ts';
import * as rules from './vero-rules.ts';

export interface Form {
  spelling: string;
  lemma: string | null;
  /**
   * `listed`: an entry with no inflections. `farFetched`: a word only if a second source has it.
   * `corrected`: the exceptions give its lemma.
   */
  origin: 'listed' | 'verb' | 'other' | 'farFetched' | 'corrected';
}

type AffixesByFlag = Map<string, Affix[]>;

/** Visits every playable form of VERO and of the exceptions, once for each way to make it. */
export function expand(exceptions: Exceptions, visit: (form: Form) => void): void {
  const decoder = new TextDecoder();
  const aff = decoder.decode(vero.aff);
  const prefixes = usableAffixes(parseAffixes(aff, 'PFX'));
  const suffixes = usableAffixes(parseAffixes(aff, 'SFX').filter((rule) => !rules.makesNoWord(rule)));
  const roots = parseRoots(decoder.decode(vero.dic));

  // Other roots make the forbidden words again, so these are taken out of the forms, not of the roots.
  const forbidden = roots.filter((root) => root.flags.includes(rules.FORBIDDEN_FLAG));
  const refused = new Set(
    [...forbidden, ...exceptions.removed]
      .flatMap((root) => formsOf(root, suffixes))
      .map((form) => form.spelling),
  );
  function offer(form: Form): void {
    const { spelling } = form;
    if (fitsTheBoard(spelling) && !refused.has(spelling) && !rules.hasStrayAccent(spelling)) visit(form);
  }

  function expandRoot(root: Root, givenLemma?: string): void {
    if (!hasOnlyTileLetters(root.word) || root.flags.includes(rules.WARNING_FLAG)) return;
    const forms = formsOf(root, suffixes);
    for (const form of forms) {
      const lemma = form.origin === 'verb' && form.lemma ? rules.infinitiveOf(form.lemma) : form.lemma;
      offer(givenLemma ? { ...form, lemma: givenLemma, origin: 'corrected' } : { ...form, lemma });
    }
    for (const prefix of affixesOf(root, prefixes)) {
      for (const form of forms) {
        const spelling = addPrefix(form.spelling, prefix);
        if (!spelling) continue;
        // "Procurando" comes from "curar", but its lemma is "procurar".
        const lemma = (form.lemma && addPrefix(form.lemma, prefix)) ?? null;
        offer({ spelling, lemma, origin: form.origin });
      }
    }
  }

  for (const root of roots) expandRoot(root);
  for (const root of exceptions.added) expandRoot(root, root.lemma);
}

/** Leaves out the rules that add a hyphen, which are most of them. */
function usableAffixes(affixes: Affix[]): AffixesByFlag {
  return Map.groupBy(
    affixes.filter((affix) => hasOnlyTileLetters(affix.add)),
    (affix) => affix.flag,
  );
}

function affixesOf(root: Root, affixes: AffixesByFlag): Affix[] {
  return root.flags.split('').flatMap((flag) => affixes.get(flag) ?? []);
}

function formsOf(root: Root, suffixes: AffixesByFlag): Form[] {
  const lemma = rules.isHeadword(root) ? root.word : null;
  const origin = rules.isVerb(root) ? 'verb' : 'other';
  const forms: Form[] = [{ spelling: root.word, lemma, origin: lemma ? origin : 'listed' }];
  for (const flag of root.flags) {
    for (const suffix of suffixes.get(flag) ?? []) {
      const spelling = addSuffix(root.word, suffix);
      if (!spelling || !fitsTheBoard(spelling) || rules.misfits(root, suffix)) continue;
      const inflected = rules.inflects(suffix);
      forms.push({
        spelling: rules.withoutOldStress(spelling, suffix),
        lemma: inflected ? lemma : rules.lemmaOfDerived(spelling, suffix),
        origin: rules.isFarFetched(suffix) ? 'farFetched' : inflected ? origin : 'other',
      });
    }
  }
  return forms;
}
