import { capitalise } from '../wording.ts';
import type { History } from './history.ts';

/** How sentences speak of the player. A name keeps its own letter case, even at the start of one. */
export interface Person {
  you: string;
  You: string;
  your: string;
  Your: string;
  /** After the player has been named: "your" or "their". */
  own: string;
  have: 'have' | 'has';
}

export function personOf({ player, isReader }: Pick<History, 'player' | 'isReader'>): Person {
  const [you, your] = isReader ? ['you', 'your'] : [player, `${player}'s`];
  const first = (word: string) => (isReader ? capitalise(word) : word);
  return {
    you,
    You: first(you),
    your,
    Your: first(your),
    own: isReader ? 'your' : 'their',
    have: isReader ? 'have' : 'has',
  };
}
