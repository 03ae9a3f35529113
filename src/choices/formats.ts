export const GAME_FORMATS = ['pgn', 'csv', 'moves-csv', 'json'] as const;
export type GameFormat = (typeof GAME_FORMATS)[number];

/** A Lichess study holds this many chapters. */
export const STUDY_CHAPTERS = 64;

/** Which of a game's errors are searched deeply before it is written: all, its key moments, or none. */
export const CHECK_SCOPES = ['all', 'key', 'none'] as const;
export type CheckScope = (typeof CHECK_SCOPES)[number];
