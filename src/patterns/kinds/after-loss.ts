import { againstOwnGames } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { besideOwnGames } from '../sentences.ts';

export const afterLoss: Kind<'afterLoss'> = {
  dimension: 'afterLoss',
  share: 'pooled',
  comparison: againstOwnGames,
  slices: ({ gamesWhere }) => [
    {
      value: 'next game',
      place: 'in the game after a loss',
      inside: gamesWhere((game) => game.followsLoss),
      sentence: besideOwnGames('In the game right after a loss', 'in your other games'),
    },
  ],
};
