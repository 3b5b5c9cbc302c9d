import { useEffect } from 'react';
import { at } from '../../../src-shared/core/result.ts';
import { announce } from '../../kit/announce.ts';
import { useAnnouncement } from '../../kit/Announcer.tsx';
import type { Draft } from '../board/useDraft.ts';
import { lastEvent } from './Covers.tsx';
import { t, type Refused } from './texts.ts';
import type { Received } from './useTable.ts';

/** A word being typed is told only when the typing stops. */
const PAUSE_MILLISECONDS = 900;

/** Tells screen readers each turn, whose turn comes, what the pending tiles make, and each refusal. */
export function useNarration(
  shown: Received,
  { preview, unknownWords }: Draft,
  refused: Refused | null,
): void {
  const { view } = shown;
  const next = view.ending ? t.gameOver : t.turnOf(at(view.seats, view.mover).name);
  useAnnouncement(
    view.stage === 'paused' ? null : `${lastEvent(shown)} ${next}`,
    `${view.turnCount} ${view.mover} ${view.ending !== null}`,
  );

  useEffect(() => {
    if (refused) announce(t.refusal(refused));
  }, [refused]);

  let pending = null;
  if (preview?.ok && !refused) {
    const words = preview.value.words.map(({ key }) => key).join(', ');
    pending = unknownWords?.length
      ? t.unknownWords(unknownWords)
      : `${words}: ${t.points(preview.value.score)}`;
  }
  useEffect(() => {
    if (!pending) return undefined;
    const timer = setTimeout(() => announce(pending), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [pending]);
}
