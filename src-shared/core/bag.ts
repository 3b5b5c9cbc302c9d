/** Every tile of a set, from its count for each kind. */
export function fill<Tile extends string>(counts: Readonly<Record<Tile, number>>): Tile[] {
  return (Object.keys(counts) as Tile[]).flatMap((tile) => Array<Tile>(counts[tile]).fill(tile));
}

/** What is left, in order, after taking some tiles out; undefined when one of them is not there. */
export function without<Tile>(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] | undefined {
  const left = [...tiles];
  for (const tile of taken) {
    const index = left.indexOf(tile);
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  return left;
}

/** Whether two heaps hold the same tiles, in any order. */
export function sameTiles<Tile>(some: readonly Tile[], others: readonly Tile[]): boolean {
  return without(some, others)?.length === 0;
}
