/** What stands for a name on one tile. "Jogador 1" and "Jogador 2" differ only in their number. */
export function initialOf(name: string): string {
  return /(?<=\s)\d$/.exec(name)?.[0] ?? /[\p{L}\p{N}]/u.exec(name.toUpperCase().normalize())?.[0] ?? '?';
}
