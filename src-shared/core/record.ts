import * as z from 'zod/mini';
import { ok, refuse, type Result } from './result.ts';

/** Why the record of a game, from a file or the database, cannot be opened. */
export type RecordRefusal =
  | { readonly code: 'newer-version' }
  | { readonly code: 'bad-field'; readonly field: string }
  /** The turn counts from 1; null when the fault is in the deal, the racks or the bag. */
  | { readonly code: 'does-not-add-up'; readonly turn: number | null };

export const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));

const word = between(0, 2 ** 32 - 1);
export const randomState = z.readonly(z.tuple([word, word, word, word]));

const versioned = z.object({ version: z.int() });

/** Checks a record's shape. A later version is told apart first, since its shape may be anything. */
export function parseRecord<Schema extends z.ZodMiniType>(
  schema: Schema,
  version: number,
  record: unknown,
): Result<z.output<Schema>, RecordRefusal> {
  if ((versioned.safeParse(record).data?.version ?? 0) > version) return refuse({ code: 'newer-version' });
  const parsed = schema.safeParse(record);
  if (parsed.success) return ok(parsed.data);
  return refuse({ code: 'bad-field', field: parsed.error.issues[0]?.path.map(String).join('.') || 'record' });
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
