import { againstOwnGames } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { besideOwnGames } from '../sentences.ts';

export const afterLoss: Kind<'afterLoss'> = {
  dimension: 'afterLoss',
  share: 'pooled',
  comparison: againstOwnGames,
  explainedBy: ['timeControl', 'clock'],
  slices: ({ gamesWhere }) => [
    {
      value: 'next game',
      place: 'in the game after a loss',
      inside: gamesWhere((game) => game.followsLoss),
      there: 'in the game right after a loss',
      elsewhere: ({ own }) => `in ${own} other games`,
      sentence: besideOwnGames,
    },
  ],
};
