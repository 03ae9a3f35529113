import { ENDING_WORDS } from '../../../src/chess/game-ending.ts';
import type { Review } from '../../../src/explain/review.ts';

const RESULT_WORDS = { '1-0': 'White won', '0-1': 'Black won', '1/2-1/2': 'Drawn', '*': 'Unfinished' };

/** "Black won on time". */
export const resultWords = ({ result, ending }: Review): string =>
  ending && result !== '*' ? `${RESULT_WORDS[result]} ${ENDING_WORDS[ending]}` : RESULT_WORDS[result];
