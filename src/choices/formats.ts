export const GAME_FORMATS = ['pgn', 'csv', 'moves-csv', 'json'] as const;
export type GameFormat = (typeof GAME_FORMATS)[number];
