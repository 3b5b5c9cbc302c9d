import { go } from '../kit/navigation.ts';

let cameFrom: 'ranking' | 'profiles' = 'ranking';

export function openHistory(profileId: string, from: typeof cameFrom): void {
  cameFrom = from;
  go({ screen: 'history', profileId });
}

export function openStatistics(profileId: string, from: typeof cameFrom): void {
  cameFrom = from;
  go({ screen: 'statistics', profileId });
}

/** From a profile's games or its statistics, which lead to each other. */
export function leaveHistory(): void {
  go({ screen: cameFrom });
}
