// Monte Carlo: every candidate meets the same guesses of the hidden tiles, and those that fall behind drop out.
import type { Random } from '../../core/random.ts';
import type { Accept } from '../generator.ts';
import type { Budget } from './budget.ts';
import { DECISIVE, type Judge } from './judge.ts';
import { newMove, type Move, type Playout } from './playout.ts';

const CANDIDATES = 12;
/** With this few tiles in the bag, or turns to go, a trial runs to the end of the game. */
const NEAR_END = { palavrao: 24, classico: 10, turns: 4 };
/** Before that, a trial is one reply; and some of what a move opens is still there for the mover's next turn. */
const REPLY_WEIGHT = 0.8;
/** Such short trials need less of the budget. */
const EARLY_SHARE = 1 / 4;
/** The static value counts as so many trials, so that a few lucky ones do not overrule it. */
const TRUST = 6;
/** A finished trial is worth this much for the win, and a little for each point. */
const WIN = 50;
const POINT = 0.15;
const ROUNDS_PER_CULL = 6;
/** Standard errors by which a candidate must trail to drop out: few at first, when time may be short. */
const confidence = (rounds: number) => Math.min(2.5, 1 + rounds / 60);

interface Candidate {
  readonly move: Move;
  readonly outcomes: number[];
  total: number;
}

/** Of the difference between two candidates' estimates. */
function standardError(one: Candidate, other: Candidate): number {
  const rounds = one.outcomes.length;
  const gaps = one.outcomes.map((outcome, round) => outcome - other.outcomes[round]!);
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / rounds;
  const squares = gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0);
  // A few trials may all miss the rare big reply, so start from a usual spread of 15 points.
  return Math.sqrt(squares + TRUST * 15 ** 2) / (rounds + TRUST);
}

export function lookAhead(game: Playout, judge: Judge, accept: Accept, budget: Budget, seed: Random): Move {
  const isNearEnd = game.bagCount <= NEAR_END[game.ending] || game.turnsLeft <= NEAR_END.turns;
  if (!isNearEnd) budget.keep(EARLY_SHARE);
  const moves = judge.candidates(game, CANDIDATES, isNearEnd, accept);
  const guess = game.clone();
  const trial = game.clone();
  const reply = newMove();

  function answer(): void {
    budget.spendTurn();
    judge.best(trial, reply);
  }

  function outcomeOf(move: Move): number {
    trial.copyFrom(guess);
    trial.make(move);
    if (!isNearEnd && !trial.isOver()) {
      answer();
      return move.value - REPLY_WEIGHT * reply.value;
    }
    let side = -1;
    for (; !trial.isOver(); side = -side) {
      answer();
      trial.make(reply);
    }
    const lead = side * trial.finalLead();
    return WIN * Math.sign(lead) + POINT * lead;
  }

  // Leave out what static evaluation knows to lose.
  let field = moves
    .filter((move, index) => index === 0 || move.value > -DECISIVE / 4)
    .map((move): Candidate => ({ move, outcomes: [], total: TRUST * move.value }));
  for (let rounds = 1, random = seed; field.length > 1; rounds++) {
    random = guess.guessHiddenTiles(random);
    for (const { move, outcomes } of field) {
      // A round that is cut short does not count.
      if (budget.isSpent()) return field[0]!.move;
      outcomes.push(outcomeOf(move));
    }
    for (const candidate of field) candidate.total += candidate.outcomes.at(-1)!;
    field.sort((one, other) => other.total - one.total);
    if (rounds % Math.max(ROUNDS_PER_CULL, 2 ** Math.floor(Math.log2(rounds) - 2)) > 0) continue;
    const leader = field[0]!;
    field = field.filter(
      (each) =>
        (leader.total - each.total) / (rounds + TRUST) <= confidence(rounds) * standardError(leader, each),
    );
  }
  return field[0]!.move;
}
