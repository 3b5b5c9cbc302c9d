import { useState } from 'react';

/** A value that lasts only while its occasion does. */
export function useStateFor<Value>(occasion: string | number): [Value | null, (value: Value | null) => void] {
  const [held, setHeld] = useState<{ occasion: string | number; value: Value | null }>();
  if (held && held.occasion !== occasion) setHeld(undefined);
  return [held?.occasion === occasion ? held.value : null, (value) => setHeld({ occasion, value })];
}
