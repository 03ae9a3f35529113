/** Far above real use: the longest tournament game has 538 plies. */
export const PGN_LIMITS = {
  plies: 4000,
  commentCharacters: 200_000,
  gameCharacters: 4_000_000,
  nesting: 200,
} as const;
