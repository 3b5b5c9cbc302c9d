import { useEffect } from 'react';
import { create } from 'zustand';
import type { Profile } from '../../src-shared/ipc/accounts.ts';
import { ask } from '../kit/bridge.ts';

export type { Profile };

const NONE: readonly Profile[] = [];
const useStore = create<{ profiles?: readonly Profile[] }>(() => ({}));

export async function refreshProfiles(): Promise<void> {
  const reply = await ask('accounts:list', null);
  if (reply.ok) useStore.setState({ profiles: reply.value });
}

/** Undefined until main has answered for the first time. */
export function useLoadedProfiles(): readonly Profile[] | undefined {
  useEffect(() => {
    const refresh = () => void refreshProfiles();
    refresh();
    // A remembered profile logs in late when the system first asks the player to unlock the keychain.
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);
  return useStore((store) => store.profiles);
}

/** Every profile on this computer, by display name. */
export function useProfiles(): readonly Profile[] {
  return useLoadedProfiles() ?? NONE;
}
