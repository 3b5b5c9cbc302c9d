// Compares the built dictionary with wbrazilian. With --missed, lists the words that it refuses.
import { openDictionary } from '../../src-main/dictionary/dictionary.ts';
import { PORTUGUESE_FILE } from '../../src-main/dictionary/location.ts';
import { measureCoverage, missedUnaided } from './coverage.ts';

const dictionary = openDictionary(PORTUGUESE_FILE);
const { words, stems, missed } = measureCoverage(dictionary);
dictionary.close();

function share(refused: string[]): string {
  return `${(100 * (1 - refused.length / words.length)).toFixed(2)}% (${refused.length} refused)`;
}

if (process.argv.includes('--missed')) {
  console.log(missed.join('\n'));
} else {
  console.log(`wbrazilian: ${words.length} playable words, besides ${stems.length} "-mo" stems`);
  console.log(`Accepted: ${share(missed)}`);
  console.log(`Without the attested forms and the added exceptions: ${share(missedUnaided(words))}`);
}
