import { fenOf, passed } from '../../chess/position.ts';
import { gainOf } from '../../explain/exchange.ts';
import { mainLoss } from '../../explain/facts.ts';
import { makePly, uciOf } from '../../explain/ply.ts';
import { betterStep, type StepsMaker } from './inputs.ts';
import { isPlayable } from './tactic.ts';

/** The opponent's move that the error ignored, played as if it were their turn; and then a move that meets it. */
export const threat: StepsMaker = (inputs) => {
  const { facts, spot, longest } = inputs;
  const { played, reply, threatened } = facts;
  const [loss, [punishment], position] = [mainLoss(facts), reply.plies, passed(played.before)];
  if (!loss || !punishment || played.before.isCheck() || !position.isLegal(punishment.move)) return undefined;
  const ply = makePly(position, punishment.move);
  const isPlain = ply.after.isCheckmate() || (gainOf(ply) > 0 && loss.line.plies.length === 1);
  const wasThere = isPlain || (threatened?.isSure && isPlayable(threatened, longest));
  if (!wasThere || punishment.move.to === played.move.to) return undefined;
  const [last] = spot.moves;
  return [
    {
      fen: fenOf(position),
      moves: [],
      ask: 'punish',
      answers: [uciOf(ply)],
      marked: last ? { fen: spot.fen, uci: last } : undefined,
    },
    betterStep(inputs),
  ];
};
