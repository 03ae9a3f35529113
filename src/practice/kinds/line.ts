import { INITIAL_FEN } from 'chessops/fen';
import { at } from '../../at.ts';
import { numbered, sanOf, turnOf } from '../../chess/notation.ts';
import { openingAt } from '../../chess/opening.ts';
import { gainOf } from '../../explain/exchange.ts';
import type { Facts } from '../../explain/facts.ts';
import { sanOfPly, uciOf } from '../../explain/ply.ts';
import { gradeMoves } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import { replayOf } from '../../grading/steps.ts';
import { branchesOf } from '../../openings/tree.ts';
import { capitalise, count, figure } from '../../wording.ts';
import type { MoveStep, Spot } from '../card.ts';
import { after } from '../search.ts';
import { betterStep, type StepsMaker } from './inputs.ts';

/** In plies. A longer way to a position is a test of memory, not of the habit. */
const LONGEST_LINE = 20;

/** An answer that gives something up is not understood until its point has been played. */
function followUp(spot: Spot, { best }: Facts): MoveStep[] {
  const [answer, reply, point] = best.plies;
  if (!answer || !reply || !point || gainOf(answer) >= 0 || reply.move.to !== answer.move.to) return [];
  const prompt = `${capitalise(reply.before.turn)} takes with ${sanOfPly(reply)}. Show the point.`;
  return [{ ...after(spot, uciOf(answer), uciOf(reply)), ask: 'better', prompt, answers: [uciOf(point)] }];
}

/** From move one to the habit, along a real game. An error on the way is played for the player, and not rehearsed. */
export const line: StepsMaker = async (inputs) => {
  const { analysed, ply: errorPly, scale, person, visitsTo, facts } = inputs;
  const { game, analysis } = analysed;
  if (game.fen !== null || errorPly > LONGEST_LINE) return undefined;
  const replay = replayOf(game);
  const { moves: grades } = gradeMoves(game, analysis, scale, replay);
  const side = facts.played.before.turn;
  const named = (ply: number) => {
    const position = at(replay.positions, ply);
    return numbered(turnOf(position), sanOf(position, at(game.moves, ply)));
  };
  /** Everything since the player's last own move, up to an error that is played for them. */
  const playedFor = (ply: number): string =>
    ply < 1
      ? named(ply)
      : `${ply > 1 && isError(at(grades, ply - 2).label) ? `${playedFor(ply - 2)} ` : ''}${named(ply - 1)} ${named(ply)}`;
  async function replyBefore(ply: number): Promise<string> {
    if (ply === 0) return '';
    const visits = (await visitsTo(at(replay.positions, ply - 1))).filter((visit) => visit.game.color === side);
    const games = branchesOf(visits).find(({ uci }) => uci === game.moves[ply - 1])?.visits.length ?? 1;
    const skipped = ply >= 2 && isError(at(grades, ply - 2).label) ? `The game went ${playedFor(ply - 2)}. ` : '';
    return `${skipped}Opponents played ${named(ply - 1)} in ${figure(games)} of ${count(Math.max(games, visits.length), 'game')}. `;
  }
  const spotOf = (ply: number) => ({ fen: INITIAL_FEN, moves: game.moves.slice(0, ply) });
  // Not the game's own name, which may be that of the very move to be unlearnt.
  const opening = replay.positions
    .slice(0, errorPly + 1)
    .map(openingAt)
    .findLast(Boolean);
  const steps: MoveStep[] = [];
  for (let ply = errorPly % 2; ply < errorPly; ply += 2) {
    if (isError(at(grades, ply).label)) continue;
    const prompt = `${await replyBefore(ply)}${steps.length === 0 ? `Play ${person.your} usual line${opening ? `: ${opening.name}` : ''}.` : 'Go on.'}`;
    steps.push({ ...spotOf(ply), ask: 'set', prompt, answers: [at(game.moves, ply)] });
  }
  // No warning: in a game there is none either.
  const prompt = `${await replyBefore(errorPly)}${steps.length === 0 ? 'Find a good move.' : 'Go on.'}`;
  return [...steps, { ...betterStep(inputs, prompt), ...spotOf(errorPly) }, ...followUp(spotOf(errorPly), facts)];
};
