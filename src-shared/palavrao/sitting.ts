import { sameTiles, without } from '../core/bag.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { endReason } from './ending.ts';
import { act, type Action, type Spell } from './game.ts';
import { checkSquares } from './placement.ts';
import { PORTUGUESE, tileOf } from './tiles.ts';
import { mover, moverRack } from './turns.ts';
import type { Game, Placement, Rack, RuleRefusal } from './types.ts';
import type { PauseCause, Stage } from './view.ts';

/** A game at the table: the curtain, the clock and the pending tiles around the rules. */
export interface Sitting {
  readonly game: Game;
  readonly stage: Stage;
  readonly pauseCause: PauseCause | null;
  readonly millisecondsLeft: number | null;
  readonly draft: readonly Placement[];
}

export type Intent = Exclude<Action, { kind: 'timeout' }> | { readonly kind: 'pause' | 'lift' };
type Outcome = Result<Sitting, RuleRefusal | { readonly code: 'stale' }>;

const TIMEOUTS_BEFORE_PAUSE = 2;

export function fullClock(game: Game): number | null {
  return game.options.moveSeconds === null ? null : game.options.moveSeconds * 1000;
}

function nobodyIsThere({ turns }: Game): boolean {
  const timeouts = turns
    .slice(-TIMEOUTS_BEFORE_PAUSE)
    .filter((turn) => turn.kind === 'pass' && turn.timedOut);
  return timeouts.length === TIMEOUTS_BEFORE_PAUSE;
}

/** The start of the mover's turn. */
export function handOver(game: Game): Sitting {
  const turn = { game, pauseCause: null, millisecondsLeft: fullClock(game), draft: [] };
  if (endReason(game)) return { ...turn, stage: 'over' };
  if (nobodyIsThere(game)) return { ...turn, stage: 'paused', pauseCause: 'absence' };
  return { ...turn, stage: game.options.racks === 'open' ? 'playing' : 'curtain' };
}

export function paused(sitting: Sitting, pauseCause: PauseCause): Sitting {
  return sitting.stage === 'playing' ? { ...sitting, stage: 'paused', pauseCause } : sitting;
}

export function elapsed(sitting: Sitting, milliseconds: number): Sitting {
  if (sitting.stage !== 'playing' || sitting.millisecondsLeft === null) return sitting;
  return { ...sitting, millisecondsLeft: Math.max(0, sitting.millisecondsLeft - milliseconds) };
}

export function timedOut(sitting: Sitting, spell: Spell): Sitting {
  const after = act(sitting.game, { kind: 'timeout', placements: sitting.draft }, spell);
  return after.ok ? handOver(after.value) : sitting;
}

export function intend(sitting: Sitting, intent: Intent, spell: Spell): Outcome {
  const { stage } = sitting;
  const allowed =
    intent.kind === 'lift'
      ? stage === 'curtain' || stage === 'paused'
      : stage === 'playing' || (intent.kind === 'take-back' && stage === 'curtain');
  if (!allowed) return refuse({ code: 'stale' });

  switch (intent.kind) {
    case 'lift':
      return ok({ ...sitting, stage: 'playing', pauseCause: null });
    case 'pause':
      return ok(paused(sitting, 'player'));
    default: {
      const after = act(sitting.game, intent, spell);
      return after.ok ? ok(handOver(after.value)) : after;
    }
  }
}

/** Pending tiles come from the mover's rack and lie on free squares; they need not make a play yet. */
export function checkDraft(game: Game, draft: readonly Placement[]): Result<null, RuleRefusal> {
  if (!without(moverRack(game), draft.map(tileOf))) return refuse({ code: 'not-on-rack' });
  return checkSquares(game.board, draft, PORTUGUESE);
}

export function drafted(sitting: Sitting, draft: readonly Placement[], rack: Rack): Outcome {
  const { game } = sitting;
  if (sitting.stage !== 'playing') return refuse({ code: 'stale' });
  if (!sameTiles(rack, moverRack(game))) return refuse({ code: 'not-on-rack' });
  const checked = checkDraft(game, draft);
  if (!checked.ok) return checked;
  return ok({ ...sitting, draft, game: { ...game, racks: game.racks.with(mover(game), rack) } });
}
