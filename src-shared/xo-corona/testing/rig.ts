import { without } from '../../core/bag.ts';
import { seeded } from '../../core/random.ts';
import { deckFor } from '../cards.ts';
import { opened } from '../game.ts';
import { moved } from '../moves.ts';

const NAMES = ['Ana', 'Beto', 'Caio', 'Dora', 'Edu', 'Flor', 'Gil', 'Hebe'];

/** A letter a seat: `p` for a person, `b` for a bot. */
export const playersOf = (seats) =>
  seats.split('').map((letter, seat) => ({ name: NAMES[seat], profileId: null, bot: letter === 'b' }));

/** Each move in turn. A bare word is `draw`, `settle`, or a card played on nobody. */
export function after(game, ...moves) {
  return moves.reduce((before, move) => {
    const result = moved(before, moveOf(move));
    if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.refusal.code}`);
    return result.value;
  }, game);
}

export function moveOf(move) {
  const full = typeof move === 'string' ? { kind: move } : move;
  return ['play', 'cancel', 'settle', 'give', 'draw'].includes(full.kind)
    ? full
    : { kind: 'play', play: full };
}

/**
 * A known table. Hands are exactly as given; a seat with none given holds one Prevenção. The pile starts with
 * `top`, and goes on with the rest of the deck, every other Contaminação at the bottom.
 */
export function riggedGame({
  seats = 'pp',
  players = playersOf(seats),
  hands = [],
  top = [],
  starter = 0,
  moves = [],
  seed = 1,
} = {}) {
  const held = players.map((_, seat) => hands[seat] ?? ['prevencao']);
  const rest = without(deckFor(players.length), [...held.flat(), ...top]);
  if (!rest) throw new Error('The rig asks for more of a card than the deck has');
  const deal = { hands: held, pile: [...top, ...rest.toReversed()] };
  return after(opened(players, starter, deal, seeded(seed)), ...moves);
}
