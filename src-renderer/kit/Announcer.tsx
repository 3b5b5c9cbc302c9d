import { useEffect, useEffectEvent, useRef } from 'react';
import { announce } from './announce.ts';

/** Where `announce` writes. */
export function Announcer() {
  return <div className="sr-only" aria-live="polite" aria-relevant="additions" data-announcer />;
}

/** Announces the text once for each new occasion, however often it is rendered. Null says nothing. */
export function useAnnouncement(text: string | null, occasion: string | number | null = text): void {
  const told = useRef<typeof occasion>(null);
  const tell = useEffectEvent(() => {
    if (text && told.current !== occasion) announce(text);
    told.current = occasion;
  });
  useEffect(() => tell(), [occasion]);
}
