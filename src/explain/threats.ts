// What a move threatens is found by letting its side move again.

import { at } from '../at.ts';
import { PASS } from '../chess/check.ts';
import { legalMoves, passed } from '../chess/position.ts';
import { type Consequence, consequence, isForced, LONGEST_PLAIN_WIN } from './consequence.ts';
import { cheapestCapture, gainOf, isEnPrise, newTargets } from './exchange.ts';
import type { Experiments } from './experiments.ts';
import { mateInOne } from './king.ts';
import { keyMoveOf } from './mechanism.ts';
import { playOut } from './play-out.ts';
import { everyOther, isForcing, makePly, type Ply, uciOf } from './ply.ts';
import { leadsTo } from './purpose.ts';
import { prizeSquare } from './spoils.ts';
import { mateFor, type Variation } from './variation.ts';

const LONGEST_MATE_THREAT = 4;

/**
 * What the last of some moves threatens that it did not before. Without a check, only a mate in one is seen. The moves
 * start in the position before the error.
 */
export function threatAfter(experiments: Experiments, path: readonly Ply[]): Consequence | undefined {
  const last = at(path, path.length - 1);
  const { before, after } = last;
  if (after.isCheck()) return undefined;
  const mate = mateInOne(passed(after));
  if (mate) return mateInOne(before) ? undefined : (consequence(playOut([mate]), 1, 0) ?? undefined);
  // What has just been taken is still to be taken back.
  if (last.captured && gainOf(last) <= 0) return undefined;
  const free = experiments.after(...path, PASS);
  const threat = free && threatIn(last, free);
  const [start] = free?.plies ?? [];
  if (!start || isForcing(start) || (threat && keyMoveOf(threat)?.index === 0 && newTargets(start).length > 0))
    return threat;
  // An engine is in no hurry to take what cannot get away, so it is made to start with a capture or a check.
  const blows = legalMoves(start.before).filter((move) => isForcing(makePly(start.before, move)));
  const sharp = blows.length > 0 ? experiments.among([...path, PASS], blows) : undefined;
  return (sharp && threatIn(last, sharp)) ?? threat;
}

function threatIn(last: Ply, trial: Variation): Consequence | undefined {
  const { before, after, move } = last;
  const mateIn = mateFor(before.turn, trial);
  if (mateIn !== null && mateIn <= LONGEST_MATE_THREAT)
    return consequence(playOut(trial.plies), mateIn, trial.nodes) ?? undefined;
  const found = consequence(playOut(trial.plies), null, trial.nodes);
  if (!found?.isSure || !everyOther(found.line.plies).some((ply) => leadsTo(last, ply))) return undefined;
  const { line } = found;
  const [first, prize] = [at(line.plies, 0), prizeSquare(line)];
  // What the move attacks is simply taken, however the engine would go about it.
  const aim = [prize, first.move.to].find(
    (square) =>
      square !== undefined &&
      after.board[after.turn].has(square) &&
      isEnPrise(after, square) &&
      !isEnPrise(before, square),
  );
  const capture = aim === undefined ? undefined : cheapestCapture(first.before, aim);
  if (capture && uciOf(capture) !== uciOf(first)) return consequence(playOut([capture]), null, 0) ?? undefined;
  const wasThere = first.move.from !== move.to && prize !== undefined && isEnPrise(before, prize);
  const isDirect =
    line.plies.length <= 3 ||
    (line.plies.length <= LONGEST_PLAIN_WIN && (isForced(line) || keyMoveOf(found)?.index === 0));
  return isDirect && !wasThere ? found : undefined;
}
