export const GAME_FORMATS = ['pgn', 'csv', 'moves-csv', 'json'] as const;
export type GameFormat = (typeof GAME_FORMATS)[number];

/** A Lichess study holds this many chapters. */
export const STUDY_CHAPTERS = 64;
