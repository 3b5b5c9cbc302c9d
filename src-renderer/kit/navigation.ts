import { create } from 'zustand';
import type { OpenGame } from '../../src-shared/ipc/games.ts';
import { ask } from './bridge.ts';

export type Route =
  | { readonly screen: 'home' | 'new-game' | 'profiles' | 'ranking' }
  | { readonly screen: 'game'; readonly game: OpenGame }
  | { readonly screen: 'history'; readonly profileId: string };

const useNavigation = create<{ route: Route }>(() => ({ route: { screen: 'home' } }));

export const useRoute = (): Route => useNavigation((navigation) => navigation.route);

export function go(route: Route): void {
  // Main takes requests in order, so the next screen's own come after the table is cleared.
  if (useNavigation.getState().route.screen === 'game' && route.screen !== 'game')
    void ask('games:leave', null);
  useNavigation.setState({ route });
}
