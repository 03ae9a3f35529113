// What happens in each game, and how often. A game is played again until it follows its plot.

import { shuffled } from '../../bench/random.ts';
import type { Random, Range } from './chance.ts';
import { SLIPS, type Slip } from './slips.ts';

export type Side = 'player' | 'opponent';
export type Stop = 'flag' | 'resignation' | 'agreement';

export interface Plot {
  /** Null for a draw. */
  loser: Side | null;
  /** The move number from which the slips and the stop may come. */
  from: Range;
  /** Made in this order, each at its first chance. */
  slips?: [Side, Slip][];
  /** Ends a game that is not lost. */
  stop?: Stop;
}

const { hangPiece, allowMate, missPiece, throwWin } = SLIPS;

export const PERIOD_GAMES = 40;

/** For the games whose opening has lost a piece already. They come on top of the counts below. */
export const TRAPPED: Plot = { loser: 'player', from: [1, 1] };

/** It seldom decides a game, so it shows in the profile and hardly among the causes of losses. */
const MISSED: [Side, Slip][] = [
  ['opponent', hangPiece],
  ['player', missPiece],
];

/** Each plot, and its games in each of the three periods. */
const PLOTS: [Plot, number[]][] = [
  [{ loser: 'player', from: [10, 30], slips: [['player', hangPiece]] }, [10, 8, 3]],
  [{ loser: 'player', from: [26, 34], stop: 'flag' }, [3, 2, 3]],
  [{ loser: 'player', from: [10, 16], stop: 'resignation' }, [1, 2, 1]],
  [{ loser: 'player', from: [15, 22], slips: [['player', allowMate]] }, [1, 1, 2]],
  [{ loser: 'player', from: [1, 1] }, [1, 2, 3]],
  [
    {
      loser: 'player',
      from: [12, 22],
      slips: [
        ['opponent', hangPiece],
        ['player', throwWin],
      ],
    },
    [1, 2, 2],
  ],
  [{ loser: 'player', from: [12, 22], slips: MISSED }, [0, 1, 2]],
  [{ loser: null, from: [30, 36], stop: 'agreement' }, [1, 1, 1]],
  [{ loser: 'opponent', from: [8, 26], slips: [['opponent', hangPiece]] }, [1, 1, 4]],
  [
    { loser: 'opponent', from: [8, 14], slips: [...MISSED, ...MISSED, ...MISSED, ['opponent', hangPiece]] },
    [10, 10, 9],
  ],
  [{ loser: 'opponent', from: [15, 22], slips: [['opponent', allowMate]] }, [1, 2, 2]],
  [{ loser: 'opponent', from: [30, 36], stop: 'flag' }, [1, 1, 1]],
  [{ loser: 'opponent', from: [1, 1] }, [4, 4, 7]],
];

export const plotsOf = (period: number, random: Random): Plot[] =>
  shuffled(
    PLOTS.flatMap(([plot, games]) => Array<Plot>(games[period] ?? 0).fill(plot)),
    random,
  );
