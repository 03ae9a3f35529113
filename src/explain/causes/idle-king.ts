import { phaseOf } from '../../chess/phase.ts';
import { sanOfPly } from '../ply.ts';
import { fromCentre } from '../purpose.ts';
import { byContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const idleKing: CauseEntry<'idleKing'> = {
  name: 'idleKing',
  family: 'quiet',
  title: 'Kept the king out of the endgame',
  advice: 'Once the queens and most pieces are gone, your king is a fighter: bring it to the centre.',
  detect: byContrast(({ played, whose }, { better, outcome, mover }) => {
    const remoteness = ({ board }: typeof played.before) => fromCentre(board.kingOf(mover) ?? 0);
    const comesCloser =
      remoteness(better.after) <
      Math.min(remoteness(played.after), remoteness(played.before) + Number(played.role === 'king'));
    const isEnding = phaseOf(played.before) === 'endgame' && played.before.board.queen.isEmpty();
    if (!isEnding || better.role !== 'king' || !comesCloser || remoteness(outcome.best) >= remoteness(outcome.played))
      return undefined;
    const text = `This keeps ${whose} king away from the centre, where it is needed in an endgame. ${sanOfPly(better)} keeps it closer.`;
    return { text, gist: 'kept the king out of play', about: 'better', shown: [better] };
  }),
};
