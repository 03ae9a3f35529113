import type { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import { bestLineAt } from '../chess/evaluation.ts';
import type { Color, Opening } from '../chess/game.ts';
import { sanOf } from '../chess/notation.ts';
import { gambitAt, openingAt } from '../chess/opening.ts';
import { afterMove, fenOf, legalMoves, moveOf } from '../chess/position.ts';
import type { Score } from '../chess/score.ts';
import { isError, type MoveLabel } from '../grading/labels.ts';
import { adviceOn, type Example } from '../history/advice.ts';
import type { OpenGame } from '../history/moments.ts';
import { extended, lineOf, type OpeningLine } from './line.ts';
import { treeListId } from './list-ids.ts';
import type { PeerMove, PeerMoves } from './peers.ts';
import { type Branch, branchesOf, type OpeningTree, type Results, resultsOf, type Visit } from './tree.ts';
import { edgeAfterOpening, verdictOn } from './verdicts.ts';

export interface TreeMove extends Results {
  san: string;
  uci: string;
  /** The id of the list of its games. */
  list: string;
  /** Null until one of its games is analysed. */
  label: MoveLabel | null;
  isSettled: boolean;
  /** The player's median score when the opening was over, in centipawns. */
  afterOpening: number | null;
  /** The name of the position that it leads to. */
  opening: string | null;
  /** That position has a name, or is on the way from one that has to another. */
  isTheory: boolean;
}

/** One position of the tree. */
export interface TreeStep extends Results {
  fen: string;
  turn: Color;
  /** The moves that were asked for, in SAN. */
  line: string[];
  /** The last name on the way. */
  opening: Opening | null;
  /** How many plies of `line` are named theory. */
  theoryPlies: number;
  list: string;
  /** The games that went no further. */
  ended: number;
  /** The engine's score, from White's view, and its choice. */
  eval: Score | null;
  best: { san: string; uci: string } | null;
  /** The last move of `line`. For an error, `why` is what is said of it in the game that is its `example`. */
  lastMove: {
    san: string;
    uci: string;
    label: MoveLabel | null;
    /** In centipawns. Like its label, it is null until one of its games is analysed. */
    loss: number | null;
    results: Results;
    /** The gambit that it offers or goes on with. */
    gambit: string | null;
    why: string | null;
    example: (Example & { reader: Color | null }) | null;
  } | null;
  moves: TreeMove[];
}

/** What the tree cannot know by itself. */
export interface StepReader {
  open: OpenGame;
  isReader: boolean;
}

/** Of a move's games. Fewer have only strayed back into the book. */
const LEAST_NAMED_SHARE = 1 / 3;

/** For a move out of a position of theory, to one without a name. */
function isOnTheWayToAName({ scale }: OpeningTree, visits: readonly Visit[]): boolean {
  const named = visits.reduce((games, { game, ply }) => games + Number(game.path.bookPlies > ply), 0);
  return named > 0 && named >= LEAST_NAMED_SHARE * visits.length && !isError(verdictOn(visits, scale)?.label ?? 'none');
}

function theoryPliesOf(tree: OpeningTree, ucis: readonly string[], { namedPlies }: OpeningLine): number {
  let line = lineOf(ucis.slice(0, namedPlies));
  for (const uci of ucis.slice(namedPlies)) {
    if (!isOnTheWayToAName(tree, tree.playsOf(line.position, uci))) break;
    line = extended(line, uci);
  }
  return line.sans.length;
}

function moveOfTree(tree: OpeningTree, position: Chess, { uci, visits }: Branch, isInTheory: boolean): TreeMove {
  const [verdict, opening] = [verdictOn(visits, tree.scale), openingAt(afterMove(position, moveOf(uci)))];
  return {
    san: sanOf(position, uci),
    uci,
    ...resultsOf(visits),
    list: treeListId(fenOf(position), uci),
    label: verdict?.label ?? null,
    isSettled: verdict?.isSettled ?? false,
    afterOpening: edgeAfterOpening(visits),
    opening: opening?.name ?? null,
    isTheory: opening !== null || (isInTheory && isOnTheWayToAName(tree, visits)),
  };
}

function engineViewOf({ position }: OpeningLine, visits: readonly Visit[], open: OpenGame) {
  const visit = visits.findLast(({ game }) => game.grades);
  const analysis = visit && open(visit.game.id)?.analysis;
  const [uci] = analysis ? bestLineAt(analysis, visit.ply) : [];
  return {
    eval: analysis?.positions[visit?.ply ?? 0]?.score ?? null,
    best: uci ? { san: sanOf(position, uci), uci } : null,
  };
}

function lastMoveOf(tree: OpeningTree, { position }: OpeningLine, uci: string, { open, isReader }: StepReader) {
  const plays = tree.playsOf(position, uci);
  const verdict = verdictOn(plays, tree.scale);
  const move = {
    san: sanOf(position, uci),
    uci,
    label: verdict?.label ?? null,
    loss: verdict?.typical.game.grades?.loss(verdict.typical.ply) ?? null,
    results: resultsOf(plays),
    gambit: gambitAt(afterMove(position, moveOf(uci))),
    why: null,
    example: null,
  };
  const analysed = verdict && isError(verdict.label) && open(verdict.typical.game.id);
  if (!analysed) return move;
  const [{ game, ply }, reader] = [verdict.typical, isReader ? analysed.side : null];
  const { why, isChecked } = adviceOn(analysed, ply, reader);
  return { ...move, why, example: { gameId: game.id, ply, isChecked, reader } };
}

/** Takes legal moves in UCI. */
export function stepOf(tree: OpeningTree, ucis: readonly string[], reader: StepReader): TreeStep {
  const [before, last] = [lineOf(ucis.slice(0, -1)), ucis.at(-1)];
  const line = last ? extended(before, last) : before;
  const [fen, visits] = [fenOf(line.position), tree.visitsTo(line.position)];
  const theoryPlies = theoryPliesOf(tree, ucis, line);
  const moves = branchesOf(visits).map((branch) =>
    moveOfTree(tree, line.position, branch, theoryPlies === ucis.length),
  );
  return {
    fen,
    turn: line.position.turn,
    line: line.sans,
    opening: line.opening,
    theoryPlies,
    ...resultsOf(visits),
    list: treeListId(fen),
    ended: moves.reduce((left, move) => left - move.games, visits.length),
    ...engineViewOf(line, visits, reader.open),
    lastMove: last ? lastMoveOf(tree, before, last, reader) : null,
    moves,
  };
}

/** What people of one level play in a position, and the named moves that they do not. */
export interface PeerStep extends Pick<PeerMoves, 'counted'> {
  level: number;
  fen: string;
  moves: (PeerMove & { san: string; opening: string | null })[];
}

/** A rarer move is listed only if it has a name. */
const LEAST_PEER_SHARE = 0.01;

export function peerStepOf({ position }: OpeningLine, { counted, moves }: PeerMoves, level: number): PeerStep {
  const unplayed = legalMoves(position)
    .map(makeUci)
    .filter((uci) => !moves.some((move) => move.uci === uci))
    .map((uci) => ({ uci, share: 0, games: null, score: null }));
  return {
    level,
    fen: fenOf(position),
    counted,
    moves: [...moves, ...unplayed]
      .map((move) => ({
        ...move,
        san: sanOf(position, move.uci),
        opening: openingAt(afterMove(position, moveOf(move.uci)))?.name ?? null,
      }))
      .filter(({ share, opening }) => share >= LEAST_PEER_SHARE || opening !== null),
  };
}
