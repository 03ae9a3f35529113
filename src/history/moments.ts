import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt, checkAt } from '../chess/evaluation.ts';
import { type Color, type Outcome, outcomeFor } from '../chess/game.ts';
import { conclusionOf, ENDING_WORDS } from '../chess/game-ending.ts';
import { sanOf, turnOf } from '../chess/notation.ts';
import { fenOf, positionAt } from '../chess/position.ts';
import { cappedCp } from '../chess/score.ts';
import { sideAsPerson } from '../explain/person.ts';
import { EDGE_CP, standingInWords } from '../explain/standing.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { lastPosition, type Replay, replayOf, stepAt } from '../grading/steps.ts';
import { type Advice, adviceOn, type Example } from './advice.ts';
import type { MomentRef, MoveRef } from './lists.ts';

export interface ShownMove extends Example {
  /** The position before the move. */
  fen: string;
  number: number;
  color: Color;
  san: string;
  uci: string;
  /** Null for a move that its check finds no error in. */
  best: string | null;
  bestUci: string | null;
  opponent: string;
}

export const advisedMove = <Move extends ShownMove>(move: Move, { isChecked, best }: Advice): Move => ({
  ...move,
  isChecked,
  best: best?.san ?? null,
  bestUci: best?.uci ?? null,
});

export function showMove(analysed: AnalysedGame, { gameId, ply }: MoveRef): ShownMove {
  const { game, analysis } = analysed;
  const position = positionAt(game, ply);
  const uci = at(game.moves, ply);
  const bestUci = bestLineAt(analysis, ply)[0] ?? null;
  const move = {
    gameId,
    ply,
    isChecked: false,
    fen: fenOf(position),
    ...turnOf(position),
    san: sanOf(position, uci),
    uci,
    best: bestUci && sanOf(position, bestUci),
    bestUci,
    opponent: position.turn === 'white' ? game.black : game.white,
  };
  return checkAt(analysis, ply) ? advisedMove(move, adviceOn(analysed, ply, null)) : move;
}

/** A board for a list: a move by either side, or the end of a game. */
export interface ShownMoment extends MomentRef {
  /** Before the move, or at the end. */
  fen: string;
  /** The moves that lead to the position after it. */
  plies: number;
  /** The player's. */
  side: Color;
  /** Whether `text` speaks to them as "you". */
  isReader: boolean;
  outcome: Outcome | null;
  opponent: string;
  playedAt: string | null;
  move: ShownMove | null;
  label: MoveLabel | null;
  /** Why the move was an error, or how the game ended. Empty for a good move. */
  text: string;
}

/** Its move, if that is an error. Nothing else needs a check. */
export const exampleIn = ({ move, label }: ShownMoment): ShownMove | undefined =>
  move && label && isError(label) ? move : undefined;

export const advisedMoment = <Moment extends ShownMoment>(moment: Moment, advice: Advice): Moment => ({
  ...moment,
  move: moment.move && advisedMove(moment.move, advice),
  text: advice.why,
});

/** Whose game it is. */
export interface SeenFrom {
  side: Color;
  playedAt: string | null;
  isReader: boolean;
  scale: Scale;
}

const OUTCOME_WORDS = { win: 'Won', draw: 'Drawn', loss: 'Lost' };

function endInWords({ game, analysis }: AnalysedGame, replay: Replay, { side, isReader }: SeenFrom): string {
  const [outcome, onBoard, last] = [
    outcomeFor(side, game.result),
    replay.endings.at(-1) ?? null,
    game.moves.length - 1,
  ];
  if (outcome === null) return 'Unfinished.';
  const ending = conclusionOf(game, lastPosition(replay)).ending;
  const how = [OUTCOME_WORDS[outcome], ending && ENDING_WORDS[ending]].filter(Boolean).join(' ');
  if (last < 0) return `${how}, before any move.`;
  const when = `at move ${at(replay.positions, last).fullmoves}`;
  const told =
    outcome === 'draw' && ending === 'time'
      ? `Drawn ${when}: a flag fell, and the other side could not mate.`
      : `${how} ${when}.`;
  if (onBoard) return told;
  const { color, after } = stepAt(replay, analysis.positions, last);
  const cp = color === side ? cappedCp(after) : -cappedCp(after);
  if (Math.abs(cp) < EDGE_CP) return `${told} On the board it was level.`;
  const { you, were } = sideAsPerson(side, isReader ? side : null);
  return `${told} On the board ${you} ${were} ${standingInWords(cp)}.`;
}

export function showMoment(analysed: AnalysedGame, { gameId, ply }: MomentRef, seenFrom: SeenFrom): ShownMoment {
  const { game, analysis } = analysed;
  const { side, playedAt, isReader, scale } = seenFrom;
  const replay = replayOf(game);
  const about = {
    gameId,
    ply,
    side,
    isReader,
    outcome: outcomeFor(side, game.result),
    opponent: side === 'white' ? game.black : game.white,
    playedAt,
  };
  if (ply === null) {
    const plies = game.moves.length;
    const text = endInWords(analysed, replay, seenFrom);
    return { ...about, fen: fenOf(at(replay.positions, plies)), plies, move: null, label: null, text };
  }
  const [move, step] = [showMove(analysed, { gameId, ply }), stepAt(replay, analysis.positions, ply)];
  const label = labelOn(scale, step);
  const text = isError(label) ? adviceOn(analysed, ply, isReader ? side : null).why : '';
  return { ...about, fen: move.fen, plies: ply + 1, move, label, text };
}

export type GameToShow = AnalysedGame & Pick<SeenFrom, 'side' | 'playedAt'>;

/** Undefined for a game that has been deleted since the survey. */
export type OpenGame = (id: string) => GameToShow | undefined;
