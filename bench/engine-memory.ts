// Run in a process of its own. Prints the megabytes that the engine adds at its peak.
import { RESOURCES_FOLDER } from '../src-main/dictionary/location.ts';
import { readLexicon } from '../src-main/engine/lexicon-file.ts';
import { allPlays } from '../src-shared/engine/plays.ts';
import { seededPuzzle } from '../src-shared/engine/testing/positions.ts';
import { playGames } from './engine-self-play.ts';

const before = process.memoryUsage.rss();
const lexicon = readLexicon(RESOURCES_FOLDER);
playGames(lexicon, 3, 100, 1);
for (let seed = 0; seed < 5; seed++) allPlays(lexicon, seededPuzzle(lexicon, seed, 4 * seed + 2, 2));
console.log((process.resourceUsage().maxRSS * 1024 - before) / 1e6);
