import type { Color } from 'chessops/types';
import { capitalise } from '../wording.ts';

/** How sentences speak of somebody. A name keeps its own letter case, even at the start of one. */
export interface Person {
  isReader: boolean;
  you: string;
  You: string;
  your: string;
  Your: string;
  /** After they have been named: "your" or "their". */
  own: string;
  have: 'have' | 'has';
  are: 'are' | 'is';
  were: 'were' | 'was';
}

const READER: Person = {
  isReader: true,
  you: 'you',
  You: 'You',
  your: 'your',
  Your: 'Your',
  own: 'your',
  have: 'have',
  are: 'are',
  were: 'were',
};

export const personOf = ({ player, isReader }: { player: string; isReader: boolean }): Person =>
  isReader
    ? READER
    : {
        isReader,
        you: player,
        You: player,
        your: `${player}'s`,
        Your: `${player}'s`,
        own: 'their',
        have: 'has',
        are: 'is',
        were: 'was',
      };

/** One side of a game. `reader` is the side that is spoken to as "you". */
export const sideAsPerson = (color: Color, reader: Color | null): Person =>
  personOf({ player: capitalise(color), isReader: color === reader });

/** Words that begin with a verb, as they follow "you" and as they follow a name. */
export interface Deed {
  you: string;
  other: string;
}

export const does = ({ isReader }: Person, deed: Deed): string => (isReader ? deed.you : deed.other);
