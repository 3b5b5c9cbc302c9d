import { RESOURCES_FOLDER } from '../src-main/dictionary/location.ts';
import { loadKnowledge } from '../src-main/engine/knowledge.ts';
import type { Player } from '../src-shared/engine/player/choose.ts';
import { MATCH_BUDGET, playMatch } from '../src-shared/engine/player/match.ts';
import type { Finding } from './figures.ts';

/** Nothing was tuned on these seeds. */
const MATCHES: readonly (readonly [a: Player, b: Player, games: number, seed: number, target: number])[] = [
  ['casual', 'beginner', 200, 1000, 0.65],
  ['club', 'casual', 200, 1000, 0.65],
  ['expert', 'club', 400, 1000, 0.65],
  ['expert', 'greedy', 2000, 1000, 0.68],
  ['master', 'expert', 1724, 31_415, 0.54],
];

const percent = (share: number) => (100 * share).toFixed(1);

/** Takes minutes, so it runs only when named. The same figures on any computer: no clock is involved. */
export function strength(): Promise<Finding> {
  const knowledge = loadKnowledge(RESOURCES_FOLDER);
  const results = MATCHES.map(([a, b, games, seed, target]) => {
    const { shareA, standardError, meanA, meanB } = playMatch(knowledge, { a, b, games, seed });
    const share = `${percent(shareA)}% ± ${percent(standardError ?? NaN)} of ${games}`;
    return {
      line: `${a} against ${b}: ${share}, ${meanA.toFixed(0)} to ${meanB.toFixed(0)}`,
      isMet: shareA >= target,
    };
  });
  return Promise.resolve({
    figures: `${results.map(({ line }) => line).join('; ')} (master at ${MATCH_BUDGET} simulated turns a move)`,
    target: `at least ${MATCHES.map(([, , , , target]) => `${percent(target)}%`).join(', ')}`,
    isMet: results.every(({ isMet }) => isMet),
  });
}
