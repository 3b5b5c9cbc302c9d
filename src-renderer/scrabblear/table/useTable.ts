import { useEffect, useEffectEvent, useState } from 'react';
import type { Intent } from '../../../src-shared/ipc/scrabblear.ts';
import type { TableView } from '../../../src-shared/scrabblear/view.ts';
import { ask, useEvent } from '../../kit/bridge.ts';
import type { Refused } from './telling.ts';

export interface Received {
  readonly view: TableView;
  /** The `performance.now()` from which the view's clock counts. */
  readonly at: number;
  /** The view that this one replaced; null for the first. */
  readonly before: TableView | null;
}

/** Resolves with the refusal that the player should hear, if there is one. */
export type Act = (intent: Intent) => Promise<Refused | null>;

export function useTable(id: string): { shown: Received | null; missing: boolean; act: Act } {
  const [shown, setShown] = useState<Received | null>(null);
  const [missing, setMissing] = useState(false);

  function receive(view: TableView) {
    const at = performance.now();
    // Replies and events can cross on their way.
    setShown((last) =>
      view.id !== id || (last && view.revision <= last.view.revision)
        ? last
        : { view, at, before: last?.view ?? null },
    );
  }

  const refresh = () =>
    ask('scrabblear:view', null).then((reply) => {
      setMissing(!reply.ok || reply.value.id !== id);
      return reply.ok ? receive(reply.value) : undefined;
    });

  const load = useEffectEvent(refresh);
  useEffect(() => void load(), []);
  useEvent('scrabblear:changed', receive);

  const act: Act = async (intent) => {
    if (!shown) return null;
    const reply = await ask('scrabblear:act', { id, revision: shown.view.revision, intent });
    if (reply.ok) {
      receive(reply.value);
      return null;
    }
    const { refusal } = reply;
    if (refusal.code === 'fault') return null;
    if (refusal.code !== 'stale' && refusal.code !== 'no-game') return refusal;
    await refresh();
    return null;
  };

  return { shown, missing, act };
}
