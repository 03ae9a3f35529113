// What a position asks of the side to move, and the signs of how hard that is. The move played is never looked at.

import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import { phaseOf } from '../chess/phase.ts';
import { moveOf } from '../chess/position.ts';
import { cappedCp } from '../chess/score.ts';
import { hasShortMate } from '../grading/loss.ts';
import type { Replay, Step } from '../grading/steps.ts';
import { flipOf, KING, ROLES, roleOf, Survey, sideOf, worth } from './survey.ts';

export const BOARD_SKILLS = ['opening', 'chances', 'threats', 'quiet', 'endgame'] as const;
export type BoardSkill = (typeof BOARD_SKILLS)[number];

/** Each with its skill. Digests store their order. */
export const SITUATIONS = {
  opening: 'opening',
  mate: 'chances',
  freePiece: 'chances',
  tactic: 'chances',
  check: 'threats',
  pieceAttacked: 'threats',
  tacticThreatened: 'threats',
  pawnAttacked: 'threats',
  withQueens: 'quiet',
  withoutQueens: 'quiet',
  queenEnding: 'endgame',
  mixedEnding: 'endgame',
  rookEnding: 'endgame',
  minorEnding: 'endgame',
  pawnEnding: 'endgame',
} as const satisfies Record<string, BoardSkill>;

export type Situation = keyof typeof SITUATIONS;

/** Each sign has one of a few values, and `usual-loss.json` has a factor for each. */
export type Signs = Record<string, string>;

const LAST_OPENING_MOVE = 10;
/** The opponent's move lost this much, and the score is this far above the material, so there is something to find. */
const CHANCE_CP = 150;
const [MOVER, OPPONENT] = [0, 1];

const survey = new Survey();

/** In pawns, from the mover's side: the material, and the most that each side can lose to one capture. */
function countMen(): { balance: number; atRisk: number; onOffer: number } {
  let [balance, atRisk, onOffer] = [0, 0, 0];
  for (let square = 0; square < 64; square++) {
    const man = survey.manOn(square);
    if (man === 0 || roleOf(man) === KING) continue;
    balance += sideOf(man) === MOVER ? worth(man) : -worth(man);
    if (sideOf(man) === MOVER) atRisk = Math.max(atRisk, survey.dangerOn(square));
    else onOffer = Math.max(onOffer, survey.dangerOn(square));
  }
  return { balance, atRisk, onOffer };
}

function endingOf({ board: { queen, rook, bishop, knight } }: Chess): Situation {
  const hasMinor = bishop.nonEmpty() || knight.nonEmpty();
  if (queen.nonEmpty()) return 'queenEnding';
  if (rook.nonEmpty()) return hasMinor ? 'mixedEnding' : 'rookEnding';
  return hasMinor ? 'minorEnding' : 'pawnEnding';
}

function withoutChance(position: Chess, atRisk: number): Situation {
  if (phaseOf(position) === 'endgame') return endingOf(position);
  if (position.isCheck()) return 'check';
  if (atRisk > 1) return 'pieceAttacked';
  if (survey.hasContactCheck(OPPONENT) || survey.hasKnightFork(OPPONENT)) return 'tacticThreatened';
  if (atRisk > 0) return 'pawnAttacked';
  if (position.fullmoves <= LAST_OPENING_MOVE) return 'opening';
  return position.board.queen.nonEmpty() ? 'withQueens' : 'withoutQueens';
}

/** The highest of the edges that a value reaches. */
const band = (value: number, edges: readonly number[]): string =>
  String(edges.findLast((edge) => edge <= value) ?? 'less');

const EDGES = {
  score: [-999, -800, -600, -450, -300, -200, -100, -40, 40, 100, 200, 300, 450, 600, 800, 1000],
  swing: [-30, 10, 30, 60, 100, 150, 220, 320, 450, 650, 900],
  pawns: [1, 3, 6],
};

/** What the opponent's last move took, and what taking that man would win. */
function lastCapture({ positions, moves }: Replay, ply: number): string {
  if (ply === 0) return 'none';
  const [{ board }, position, { to }] = [at(positions, ply - 1), at(positions, ply), moveOf(at(moves, ply - 1))];
  const taken = board[position.turn].has(to) ? board.getRole(to) : undefined;
  const back = survey.dangerOn(to ^ flipOf(position));
  return `${band(taken ? worth(ROLES[taken]) : 0, EDGES.pawns)} ${band(back, EDGES.pawns)}`;
}

/** The position before the move at `ply`. */
export function sizeUp(replay: Replay, steps: readonly Step[], ply: number): { situation: Situation; signs: Signs } {
  const [position, { before, forced }, last] = [at(replay.positions, ply), at(steps, ply), steps[ply - 1]];
  survey.setUp(position);
  const { balance, atRisk, onOffer } = countMen();
  const score = cappedCp(before);
  const swing = last ? score + cappedCp(last.before) : 0;
  const hidden = score - 100 * Math.max(-10, Math.min(10, balance));
  const isChance = swing >= CHANCE_CP && (hidden >= CHANCE_CP || hasShortMate(before));
  const chance = hasShortMate(before) ? 'mate' : onOffer > 1 ? 'freePiece' : 'tactic';
  const situation = isChance ? chance : withoutChance(position, atRisk);
  const signs = {
    situation: forced ? 'forced' : situation,
    score: `${SITUATIONS[situation]} ${band(score, EDGES.score)}`,
    swing: band(swing, EDGES.swing),
    lastCapture: lastCapture(replay, ply),
  };
  return { situation, signs };
}
