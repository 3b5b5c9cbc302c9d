import { lazy } from 'react';
import type { GameKind } from '../../src-shared/core/games.ts';
import { BOXES, type Box } from './games.ts';

const screensOf = ({ loadStart, loadTable, loadRanking }: Box) => ({
  Start: lazy(loadStart),
  Table: lazy(loadTable),
  Ranking: loadRanking && lazy(loadRanking),
});

export const GAME_SCREENS = Object.fromEntries(
  Object.entries(BOXES).map(([kind, box]) => [kind, screensOf(box)]),
) as Record<GameKind, ReturnType<typeof screensOf>>;
