// Regenerates attested.txt.br. Run it after a change of VERO or of the rules; it needs wbrazilian.
import { writeAttested } from './attested.ts';
import { readExceptions } from './exceptions.ts';
import { expand } from './expand.ts';
import { isInSubtitles } from './frequency.ts';
import { readWbrazilian } from './wbrazilian.ts';

const wbrazilian = readWbrazilian();
const farFetched = new Set<string>();
const sound = new Set<string>();
expand(readExceptions(), ({ spelling, origin }) => {
  if (!wbrazilian.has(spelling)) return;
  (origin === 'farFetched' && !isInSubtitles(spelling) ? farFetched : sound).add(spelling);
});
const attested = [...farFetched].filter((spelling) => !sound.has(spelling));
writeAttested(attested);
console.log(`${attested.length} forms are kept only because wbrazilian has them`);
