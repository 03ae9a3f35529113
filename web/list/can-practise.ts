/** The lists that hold the opponents' moves, good moves or games of any result. */
const NOT_FAULTS = [
  /\/opponents(?:\/|$)/,
  /^result\/(?:win|draw)$/,
  /^period\/[^/]+$/,
  /^count\/(?:lossesSaved|blundersPunished|winsThrown\/all)/,
];

/** Whether a list is of the player's own errors or lost games. */
export const canPractise = (id: string): boolean => !NOT_FAULTS.some((pattern) => pattern.test(id));
