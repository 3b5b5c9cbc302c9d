/** Round, evenly spaced whole numbers that enclose all the values, lowest first. There are at least two. */
export function ticksFor(values: readonly number[], intervals = 4): number[] {
  const low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  const high = values.reduce((most, value) => Math.max(most, value), low);
  const rough = Math.max(1, (high - low) / intervals);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
