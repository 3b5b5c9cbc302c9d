import { advance, DIRECTIONS, type Direction, type Square } from '../core/grid.ts';
import { shuffle, type Random } from '../core/random.ts';
import { markAt, centreOf, sizeOf, squaresOf, tilesOf } from './board.ts';
import { play, swap } from './game.ts';
import { sortLetters, type Entry, type Lexicon } from './lexicon.ts';
import { scoreOn } from './score.ts';
import { boardOf, mover, playsOf, type Game } from './turns.ts';
import {
  SHORTEST_WORD,
  type LaidWord,
  type Letter,
  type Level,
  type Mark,
  type Options,
  type WordClass,
} from './types.ts';

/** All that the computer is shown: neither the other rack nor the bag. */
export interface Sight {
  readonly options: Options;
  readonly classes: readonly WordClass[];
  readonly rack: readonly Letter[];
  readonly taken: readonly Square[];
  readonly played: readonly string[];
}

interface Skill {
  /** It keeps to this many of the commonest words, while it has one of them. */
  readonly vocabulary: number;
  /** How many words, and how many places for each, it tries at random before playing the best. */
  readonly words: number;
  readonly places: number;
}

const SKILLS: Record<Level, Skill> = {
  easy: { vocabulary: 5000, words: 2, places: 3 },
  medium: { vocabulary: 20_000, words: 6, places: 25 },
  hard: { vocabulary: Infinity, words: Infinity, places: Infinity },
};

interface Place extends Square {
  readonly direction: Direction;
  readonly marks: readonly (Mark | undefined)[];
}

function wordsOn({ rack, classes, played }: Sight, lexicon: Lexicon): Entry[] {
  let picks = [''];
  for (const letter of sortLetters(rack.join(''))) picks = picks.flatMap((pick) => [pick, pick + letter]);
  return [...new Set(picks)]
    .filter((pick) => pick.length >= SHORTEST_WORD)
    .flatMap((pick) => lexicon(pick))
    .filter((entry) => !entry.offensive && !played.includes(entry.word))
    .filter((entry) => entry.classes.some((wordClass) => classes.includes(wordClass)));
}

function placesFor(length: number, { options: { level }, taken }: Sight): Place[] {
  const size = sizeOf(level);
  const indexOf = ({ row, col }: Square) => row * size + col;
  const occupied = new Set(taken.map(indexOf));
  const centre = indexOf(centreOf(level));
  return squaresOf(level).flatMap((first) =>
    DIRECTIONS.flatMap((direction) => {
      if ((direction === 'across' ? first.col : first.row) + length > size) return [];
      const squares: Square[] = [];
      for (let steps = 0; steps < length; steps++) squares.push(advance(first, direction, steps));
      if (squares.some((square) => occupied.has(indexOf(square)))) return [];
      if (taken.length === 0 && !squares.some((square) => indexOf(square) === centre)) return [];
      return [{ ...first, direction, marks: squares.map((square) => markAt(level, square)) }];
    }),
  );
}

/** No word only when the rack has none that the computer may play and the board has room for. */
export function chooseWord(
  sight: Sight,
  lexicon: Lexicon,
  level: Level,
  seed: Random,
): [word: LaidWord | undefined, next: Random] {
  const skill = SKILLS[level];
  let random = seed;
  function sample<Item>(items: readonly Item[], count: number): Item[] {
    const [shuffled, next] = shuffle(items, random);
    random = next;
    return shuffled.slice(0, count);
  }

  const words = wordsOn(sight, lexicon);
  const lengths = new Set(words.map(({ word }) => word.length));
  const places = new Map([...lengths].map((size) => [size, sample(placesFor(size, sight), skill.places)]));
  const fitting = words.filter(({ word }) => places.get(word.length)?.length);
  const familiar = fitting.filter(({ rank }) => (rank ?? Infinity) <= skill.vocabulary);
  const tried = sample(familiar.length > 0 ? familiar : fitting, skill.words);

  let best: LaidWord | undefined;
  let bestScore = -1;
  // Of two that score the same, the commoner word is played.
  for (const { word } of tried.sort((one, other) => (one.rank ?? 1e6) - (other.rank ?? 1e6))) {
    const points = (word.split('') as Letter[]).map((letter) => sight.options.tiles[letter].points);
    for (const { row, col, direction, marks } of places.get(word.length) ?? []) {
      const { score } = scoreOn(marks, points);
      if (score > bestScore) [best, bestScore] = [{ row, col, direction, word }, score];
    }
  }
  return [best, random];
}

export function sightOf(game: Game): Sight {
  const { options, classes, racks } = game;
  const played = playsOf(game).map(({ word }) => word);
  return { options, classes, rack: racks[mover(game)], taken: boardOf(game), played };
}

/** The computer moves for the mover: a word, or else a swap of all its tiles, or else the game ends. */
export function computerTurn(before: Game, lexicon: Lexicon, level = before.options.level): Game {
  const sight = sightOf(before);
  const [word, random] = chooseWord(sight, lexicon, level, before.random);
  const game = { ...before, random };
  const after = word ? play(game, tilesOf(word), lexicon) : swap(game, sight.rack);
  if (after.ok) return after.value;
  if (word) throw new Error(`The computer's ${word.word} was refused: ${after.refusal.code}`);
  return { ...game, ending: 'computer-stuck' };
}
