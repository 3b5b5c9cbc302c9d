/** The whole state of a seeded generator (sfc32). It lives in a game's state and is never changed in place. */
export type Random = readonly [number, number, number, number];

function step([a, b, c, counter]: Random): [value: number, next: Random] {
  const value = (a + b + counter) >>> 0;
  const rotated = (c << 21) | (c >>> 11);
  return [value, [(b ^ (b >>> 9)) >>> 0, (c + (c << 3)) >>> 0, (rotated + value) >>> 0, (counter + 1) >>> 0]];
}

/** A generator from up to three 32-bit numbers. */
export function seeded(a: number, b = 0x9e3779b9, c = 0x243f6a88): Random {
  let random: Random = [a >>> 0, b >>> 0, c >>> 0, 1];
  // Close seeds give close first values until the state is stirred.
  for (let round = 0; round < 15; round++) random = step(random)[1];
  return random;
}

/** A whole number from 0 up to, but not including, the limit. */
export function below(limit: number, random: Random): [value: number, next: Random] {
  const [value, next] = step(random);
  return [Math.floor((value / 2 ** 32) * limit), next];
}

export function shuffle<Item>(items: readonly Item[], random: Random): [shuffled: Item[], next: Random] {
  const left = [...items];
  const shuffled: Item[] = [];
  let next = random;
  while (left.length > 0) {
    let index: number;
    [index, next] = below(left.length, next);
    shuffled.push(...left.splice(index, 1));
  }
  return [shuffled, next];
}
