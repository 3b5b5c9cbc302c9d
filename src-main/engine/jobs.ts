import type { Puzzle } from '../../src-shared/engine/types.ts';
import { suggest } from '../../src-shared/palavrao/review/suggest.ts';
import type { Knowledge } from './knowledge.ts';

/** What a job works with, in the engine's thread. */
export interface Bench {
  readonly knowledge: Knowledge;
  /** False once nobody waits for the answer: a long job asks now and then, and gives up. */
  readonly isWanted: () => boolean;
}

/** All that the engine does. Inputs and outputs are plain data, since they cross threads. */
export const JOBS = {
  review: ({ knowledge }: Bench, puzzle: Puzzle) => suggest(knowledge, puzzle),
} satisfies Record<string, (bench: Bench, input: never) => unknown>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
