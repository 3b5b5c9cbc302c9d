import type { Intent } from '../../../src-shared/ipc/xo-corona.ts';
import type { LogEntry, TableView } from '../../../src-shared/xo-corona/view.ts';
import { ask, useEvent } from '../../kit/bridge.ts';
import { notify } from '../../kit/notices.ts';
import { useLatestView, type Arrival } from '../../kit/useLatestView.ts';
import { playSound } from '../../sound/playSound.ts';
import { t } from './texts.ts';

export interface Received extends Arrival<TableView> {
  /** What happened since the view that this one replaced. */
  readonly news: readonly LogEntry[];
}

/** A refusal is explained to the player here. */
export type Act = (intent: Intent) => void;

export function refuse(why: string): void {
  playSound('refused');
  notify(why, 'bad');
}

export function useTable(id: string): { shown: Received | null; missing: boolean; act: Act } {
  const { shown, missing, receive, refresh } = useLatestView(
    id,
    () => ask('xo-corona:view', null),
    (view, before) => ({ news: before ? view.log.slice(before.log.length) : [] }),
  );
  useEvent('xo-corona:changed', receive);

  async function send(intent: Intent) {
    if (!shown) return;
    const reply = await ask('xo-corona:act', { id, revision: shown.view.revision, intent });
    if (reply.ok) return receive(reply.value);
    const { code } = reply.refusal;
    if (code === 'fault') return;
    if (code === 'stale' || code === 'no-game') return refresh();
    // Telling why a claim did nothing would tell the table what that hand lacks.
    if (intent.kind !== 'cancel') refuse(t.refusals[code]);
  }

  return { shown, missing, act: (intent) => void send(intent) };
}
