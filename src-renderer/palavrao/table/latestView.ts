import type { TableView } from '../../../src-shared/palavrao/view.ts';

export interface Received {
  readonly view: TableView;
  /** The `performance.now()` from which the view's clock counts. */
  readonly at: number;
}

/** Replies and events can cross on their way: a view of another game, or an older one, changes nothing. */
export function latestView(id: string, shown: Received | null, incoming: Received): Received | null {
  if (incoming.view.id !== id) return shown;
  return shown && shown.view.revision >= incoming.view.revision ? shown : incoming;
}
