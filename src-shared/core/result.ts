/** Why something was not done. The code is a name that the screens turn into a sentence. */
export interface Refusal {
  readonly code: string;
}

export type Result<Value, Why extends Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Why };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Why extends Refusal>(refusal: Why): Result<never, Why> {
  return { ok: false, refusal };
}

/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}
