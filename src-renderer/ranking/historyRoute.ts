import { go } from '../kit/navigation.ts';

let cameFrom: 'ranking' | 'profiles' = 'ranking';

export function openHistory(profileId: string, from: typeof cameFrom): void {
  cameFrom = from;
  go({ screen: 'history', profileId });
}

export function leaveHistory(): void {
  go({ screen: cameFrom });
}
