import { CHANNELS, fault, type ChannelName, type Handlers } from '../../src-shared/ipc/contract.ts';
import { storageCause } from '../files/cause.ts';

export function faultOf(error: unknown) {
  console.error(error);
  return fault(storageCause(error) ?? 'internal');
}

function isChannel(name: unknown): name is ChannelName {
  return typeof name === 'string' && Object.hasOwn(CHANNELS, name);
}

/** Answers one request. It never throws, and no handler sees a payload that its schema has not passed. */
export async function route(handlers: Partial<Handlers>, name: unknown, payload: unknown): Promise<unknown> {
  if (!isChannel(name)) return fault('bad-request');
  const parsed = CHANNELS[name].payload.safeParse(payload);
  const handler = handlers[name] as ((payload: unknown) => unknown) | undefined;
  if (!parsed.success || !handler) return fault('bad-request');
  try {
    return await handler(parsed.data);
  } catch (error) {
    return faultOf(error);
  }
}
