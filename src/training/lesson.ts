/** Where a starred position is from. It keeps the names, so that a lesson outlives its games. */
export interface StarSource {
  gameId: string;
  /** The moves of the game that lead to the position, or to where its line leaves the game. */
  ply: number;
  white: string;
  black: string;
  playedAt: string | null;
  /** What was played in the position, in UCI. Null at the end of the game, and off it. */
  played: string | null;
}

/** A position that somebody has chosen, with their own words. */
export interface Star {
  id: number;
  fen: string;
  source: StarSource | null;
  /** Asked before the answer. Empty for the usual question. */
  question: string;
  /** Shown with the answer. */
  note: string;
  /** The move to be found, in UCI. Null leaves it to the engine. */
  answer: string | null;
}

export interface Lesson {
  id: number;
  name: string;
  /** In the order in which they are asked. */
  stars: Star[];
}
