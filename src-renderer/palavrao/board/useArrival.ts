import { useEffect, useState } from 'react';
import type { Placement } from '../../../src-shared/palavrao/types.ts';
import type { TableView } from '../../../src-shared/palavrao/view.ts';
import { useReducedMotion } from '../../kit/tokens.ts';

const MILLISECONDS = { eachTile: 170, landing: 450 };

/** The computer's play on its way to the board: the first `sent` of its tiles have left. */
export interface Arrival {
  readonly tiles: readonly Placement[];
  readonly sent: number;
}

function arrivalOf(before: TableView, view: TableView): Arrival | null {
  const move = view.moves.at(-1);
  if (before.stage !== 'thinking' || view.turnCount <= before.turnCount || move?.kind !== 'play') return null;
  return {
    tiles: move.play.placements.toSorted((one, other) => one.row - other.row || one.col - other.col),
    sent: 1,
  };
}

export function useArrival(view: TableView): Arrival | null {
  const reducedMotion = useReducedMotion();
  const [kept, keep] = useState<{ view: TableView; arrival: Arrival | null }>({ view, arrival: null });
  const now =
    kept.view === view ? kept : { view, arrival: reducedMotion ? null : arrivalOf(kept.view, view) };
  if (now !== kept) keep(now);
  const { arrival } = now;

  useEffect(() => {
    if (!arrival) return undefined;
    const next = arrival.sent < arrival.tiles.length ? { ...arrival, sent: arrival.sent + 1 } : null;
    const timer = setTimeout(
      () => keep((last) => (last.arrival === arrival ? { ...last, arrival: next } : last)),
      next ? MILLISECONDS.eachTile : MILLISECONDS.landing,
    );
    return () => clearTimeout(timer);
  }, [arrival]);
  return arrival;
}
