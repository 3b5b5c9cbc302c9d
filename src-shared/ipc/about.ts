import { channel, nothing } from './channel.ts';

export interface Licence {
  readonly name: string;
  readonly text: string;
}

export interface Library extends Licence {
  /** Its short name, such as MIT. */
  readonly licence: string;
}

/** A folder of data that ships with the game. */
export interface Credit {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly licences: readonly Licence[];
}

export interface About {
  readonly version: string;
  /** The text of the game's own licence. */
  readonly licence: string;
  readonly credits: readonly Credit[];
  /** By name. The font is one of them. */
  readonly libraries: readonly Library[];
}

export const aboutChannels = {
  'about:read': channel<About>()(nothing),
};
