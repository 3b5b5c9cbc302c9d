import type { TableView } from '../../../src-shared/palavrao/view.ts';

export interface Received {
  readonly view: TableView;
  /** The `performance.now()` from which the view's clock counts. */
  readonly at: number;
  /** It came from a take-back, which leaves no move behind to tell of it. */
  readonly undone?: boolean;
}

/** Replies and events can cross on their way: a view of another game, or an older one, changes nothing. */
export function latestView(id: string, shown: Received | null, incoming: Received): Received | null {
  if (incoming.view.id !== id) return shown;
  if (!shown) return incoming;
  if (incoming.view.revision <= shown.view.revision) return shown;
  return incoming.view.turnCount < shown.view.turnCount ? { ...incoming, undone: true } : incoming;
}
