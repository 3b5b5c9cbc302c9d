import type { ComponentType } from 'react';
import type { GameKind } from '../../src-shared/core/games.ts';

type LoadTable = () => Promise<{ default: ComponentType<{ id: string }> }>;

/** Each game's table. Its code is loaded only when it is about to be played. */
export const loadTable: Record<GameKind, LoadTable> = {
  palavrao: () => import('../palavrao/table/Table.tsx'),
};
