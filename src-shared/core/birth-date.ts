const FIRST_YEAR = 1900;
const MONTHS =
  'janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro'.split(' ');

/** In the order in which they are tried: 19051990 is a day in May. */
const SPELLINGS = [
  /^(?<day>\d\d?) (?<month>\d\d?|[a-z]{3,}) (?<year>\d\d|\d{4})$/,
  /^(?<day>\d\d)(?<month>\d\d)(?<year>\d\d|\d{4})$/,
  /^(?<year>\d{4}) (?<month>\d\d?) (?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
];

const twoDigits = (number: number) => String(number).padStart(2, '0');
const iso = (year: number, month: number, day: number) => `${year}-${twoDigits(month)}-${twoDigits(day)}`;

/** The day of a moment in this computer's time zone, as 1990-03-05. */
export const localDay = (moment: Date) => iso(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());

function realDate({ day = '', month = '', year = '' }: Record<string, string>, today: string): string | null {
  const d = Number(day);
  const m = /\d/.test(month) ? Number(month) : MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  let y = Number(year);
  if (year.length === 2) y += iso(2000 + y, m, d) <= today ? 2000 : 1900;
  const leap = y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m - 1] ?? 0;
  return y >= FIRST_YEAR && d >= 1 && d <= days ? iso(y, m, d) : null;
}

/** The date as 1990-03-05, or null if there is no such day. A year of two digits is the latest one up to today. */
export function readBirthDate(typed: string, today: string): string | null {
  const plain = typed
    .toLowerCase()
    .replace('ç', 'c')
    .replace(/(?:[\s./,º°\p{Dash}]|\bde\b)+/gu, ' ')
    .trim();
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(plain)?.groups;
    const date = parts && realDate(parts, today);
    if (date) return date;
  }
  return null;
}

export const formatBirthDate = (date: string) => date.split('-').toReversed().join('/');
