// The same on the page, in the terminal and in files.

import { numberedLine } from '../chess/notation.ts';
import { LAST_EARLY_MOVE } from '../chess/phase.ts';
import { isError, LABEL_RULES, type MoveLabel } from '../grading/labels.ts';
import { count, wholePercent } from '../wording.ts';
import type { TreeStep } from './step.ts';
import type { Results } from './tree.ts';

/** "1.e4 e5 2.Nf3", or the part of it from a later ply. */
export const lineInWords = (sans: readonly string[], from = 0): string =>
  numberedLine({ number: (from >> 1) + 1, color: from % 2 === 0 ? 'white' : 'black' }, sans.slice(from)).join(' ');

export const scoreInWords = ({ score }: Pick<Results, 'score'>): string => (score === null ? '–' : wholePercent(score));

/** To follow a number of games: ", scoring 55%". Nothing without a finished game. */
export const scoringInWords = (results: Results): string =>
  results.score === null ? '' : `, scoring ${scoreInWords(results)}`;

export const resultsInWords = ({ games, wins, draws, losses }: Results): string =>
  `${count(games, 'game')}: ${wins} won, ${draws} drawn, ${losses} lost`;

export const AFTER_OPENING = `After move ${LAST_EARLY_MOVE}`;

/** In pawns. */
export const edgeInWords = (cp: number | null): string =>
  cp === null ? '–' : `${Math.round(cp / 10) > 0 ? '+' : ''}${(Math.round(cp / 10) / 10).toFixed(1)}`;

/** "0.8 pawns". */
export const pawnsInWords = (cp: number): string => `${(Math.round(cp / 10) / 10).toFixed(1)} pawns`;

/** Empty while the line is still in it. */
export const theoryInWords = ({ line, theoryPlies }: Pick<TreeStep, 'line' | 'theoryPlies'>): string =>
  theoryPlies < line.length ? `${lineInWords(line.slice(0, theoryPlies + 1), theoryPlies)} left named theory.` : '';

/** "??" for a blunder, and nothing for a good move. */
export const symbolOf = (label: MoveLabel | null): string => (label && isError(label) ? LABEL_RULES[label].symbol : '');
