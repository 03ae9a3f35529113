import { COLORS } from 'chessops/types';
import { opposite } from 'chessops/util';
import { capitalise } from '../../wording.ts';
import { againstOwnGames } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { besideOwnGames } from '../sentences.ts';

export const color: Kind<'color'> = {
  dimension: 'color',
  share: 0.1,
  comparison: againstOwnGames,
  explainedBy: ['opening'],
  slices: ({ gamesWhere }) =>
    COLORS.map((side) => ({
      value: side,
      place: `as ${capitalise(side)}`,
      color: side,
      inside: gamesWhere((game) => game.color === side),
      complexity: 0,
      elsewhere: () => `as ${capitalise(opposite(side))}`,
      sentence: besideOwnGames,
    })),
  // "Better as White" is "worse as Black" again.
  weaknessesOnly: true,
};
