export interface MoveRef {
  gameId: string;
  /** The move's index in its game, from 0. */
  ply: number;
}

/** Drops whatever else is known of a move. */
export const refOf = ({ gameId, ply }: MoveRef): MoveRef => ({ gameId, ply });

/** For sets of moves. */
export const refKey = ({ gameId, ply }: MoveRef): string => `${gameId} ${ply}`;

/** A move, or with a null `ply` the end of a game. */
export interface MomentRef {
  gameId: string;
  ply: number | null;
}

/** A number that can be opened. */
export interface Counted {
  count: number;
  /** The id of the list of what it counts. */
  list: string;
}

/** A sentence, and the list that its count opens. */
export interface Fact {
  text: string;
  list: string | null;
}

export interface List {
  title: string;
  /** Newest first, or if it is ranked, the clearest cases first. */
  moments: MomentRef[];
  isRanked?: boolean;
}

/** Every count is made here, from the very list that it opens, so the two cannot differ. */
export class Lists {
  readonly #wanted: string | undefined;
  found: List | undefined;

  /** Only the list that is `wanted` is kept. */
  constructor(wanted?: string) {
    this.#wanted = wanted;
  }

  /** Takes the moments oldest first. */
  count(id: string, title: string, moments: readonly MomentRef[]): Counted {
    if (id === this.#wanted)
      this.found = { title, moments: moments.map(({ gameId, ply }) => ({ gameId, ply })).reverse() };
    return { count: moments.length, list: id };
  }
}

export interface PracticeList extends List {
  /** The player's errors among its moments, and then those of the games whose ending it holds, unless they were won. */
  practice: MoveRef[];
}
