import { lazy, Suspense, useState } from 'react';
import type { StorageCause } from '../../src-shared/ipc/channel.ts';
import { showMessage } from '../app/prompt.ts';
import { useEvent } from '../kit/bridge.ts';

const UnstoredBar = lazy(async () => ({ default: (await import('./UnstoredBar.tsx')).UnstoredBar }));

export function Recovery() {
  const [cause, setCause] = useState<StorageCause | null>(null);
  useEvent('recovery:unstored', setCause);
  useEvent('recovery:notice', ({ title, lines }) => showMessage(title, ...lines));
  return <Suspense>{cause && <UnstoredBar cause={cause} />}</Suspense>;
}
