import { expect, test } from 'vitest';
import { seatToken, THEMES } from './tokens.ts';

const PAPERS = ['page', 'surface', 'sunken'];
const SEATS = ['seat1', 'seat2', 'seat3', 'seat4', 'seat5', 'seat6', 'seat7', 'seat8'];
const SQUARES = [
  'square',
  'word3',
  'word2',
  'letter3',
  'letter2',
  'violet3',
  'violet2',
  'penalty',
  'bonus',
  'frame',
];

/** Each colour of text, with the colours that it is written on. */
const WRITTEN_ON = {
  ink: [...PAPERS, 'accentSoft', 'dangerSoft', 'warningSoft'],
  inkSoft: PAPERS,
  accent: [...PAPERS, 'accentSoft'],
  dangerInk: [...PAPERS, 'dangerSoft'],
  warningInk: [...PAPERS, 'warningSoft'],
  onPrimary: ['primary'],
  onDanger: ['danger'],
  onFelt: ['felt', 'feltDeep'],
  onFeltSoft: ['felt', 'feltDeep'],
  onGood: ['good'],
  onBad: ['bad'],
  onSeat: SEATS,
  tileInk: ['tileFace', 'pendingFace', 'lastPlayFace'],
  jokerInk: ['jokerFace', 'pendingFace', 'lastPlayFace'],
  ...Object.fromEntries(SEATS.map((seat) => [seat, ['page', 'surface']])),
  ...Object.fromEntries(SQUARES.map((square) => [`${square}Label`, [square]])),
};

/** WCAG 2's relative luminance. */
function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((start) => parseInt(hex.slice(start, start + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first, second) {
  const both = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

test.each([
  ['light', 4.5],
  ['dark', 4.5],
  ['contrast', 7],
])('text in the %s theme has a contrast of %d:1', (name, least) => {
  const theme = THEMES[name];
  for (const [text, grounds] of Object.entries(WRITTEN_ON)) {
    for (const ground of grounds) {
      expect.soft(contrast(theme[text], theme[ground]), `${text} on ${ground}`).toBeGreaterThanOrEqual(least);
    }
  }
});

test.each(Object.keys(THEMES))('each of eight seats has its own colour in the %s theme', (name) => {
  expect(new Set(SEATS.map((_, seat) => THEMES[name][seatToken(seat)])).size).toBe(8);
});
