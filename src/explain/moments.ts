import { at } from '../at.ts';
import { expectedResult } from '../grading/expected-result.ts';
import { isError, labelInWords } from '../grading/labels.ts';
import { capitalise } from '../wording.ts';
import { causeAdvice } from './causes.ts';
import type { CommentedMove } from './commentary.ts';
import { scoresFor } from './deciding.ts';
import { moveName, personOf, type Tale } from './tale.ts';

export interface Moment {
  /** The move's index in the game, from 0. For an ending, the last move's. */
  ply: number;
  kind: 'error' | 'praise' | 'ending';
  deciding: boolean;
  text: string;
  /** What a coach would add, where the moment is the teller's own doing. */
  advice: string | null;
  /** A position to solve before reading the text: the one after `ply` moves. */
  task: { ply: number; prompt: string } | null;
}

const MOST_MOMENTS = 3;
/** Errors this close together, with the same better move or cause, teach one lesson. */
const SAME_EPISODE_PLIES = 6;
/** Such a move cannot be learnt from, so it takes a larger fall to be a key moment. */
const WEIGHT_WITHOUT_CAUSE = 0.4;

function taskAt(tale: Tale, ply: number): Moment['task'] {
  const move = at(tale.moves, ply);
  const { name, whose } = personOf(tale, move.color);
  if (move.color === tale.teller.color) {
    if (!move.best) return null;
    const asks = isError(move.label)
      ? `${capitalise(name)} played ${move.san} here. Find a better move.`
      : `${capitalise(whose)} move. Find the strongest one.`;
    return { ply, prompt: asks };
  }
  const canBePunished =
    move.cause !== null && move.explanation?.about === 'refutation' && move.explanation.refutation.length > 0;
  return canBePunished
    ? { ply: ply + 1, prompt: `${name} has just played ${moveName(move)}. Find the move that punishes it.` }
    : null;
}

/** A good move is "found". */
const played = (tale: Tale, move: CommentedMove): string =>
  `In the game ${personOf(tale, move.color).name} ${move.praise ? 'found' : 'played'} ${move.san}.`;

export function momentAt(tale: Tale, ply: number, deciding: boolean): Moment {
  const move = at(tale.moves, ply);
  const task = taskAt(tale, ply);
  if (!move.explanation)
    return { ply, kind: 'praise', deciding, text: `${played(tale, move)} ${move.praise}`, advice: null, task };
  const isOwn = move.color === tale.teller.color;
  const advice = isOwn && move.cause ? causeAdvice(move.cause) : null;
  const verdict = `${isOwn ? '' : `${personOf(tale, move.color).whose} `}${moveName(move)} was ${labelInWords(move.label)}.`;
  const next = tale.moves[ply + 1];
  const answer = next && task && task.ply > ply ? ` ${played(tale, next)}` : '';
  return { ply, kind: 'error', deciding, text: `${verdict} ${move.explanation.text}${answer}`, advice, task };
}

const heaviestFirst = (weighed: { ply: number; weight: number }[]): number[] =>
  weighed.sort((a, b) => b.weight - a.weight).map(({ ply }) => ply);

/** The teller's moves in an undecided game, of those that pass a test. */
function ownPlies({ moves, teller }: Tale, test: (move: CommentedMove) => boolean): number[] {
  const plies: number[] = [];
  moves.forEach((move, ply) => {
    if (move.color === teller.color && !move.decided && test(move)) plies.push(ply);
  });
  return plies;
}

/** The teller's mistakes and blunders, the most instructive first. */
function lessonsIn(tale: Tale): number[] {
  const { course, moves, teller } = tale;
  const scores = scoresFor(course, teller.color);
  const expected = (ply: number) => expectedResult(at(scores, ply), teller.slope);
  return heaviestFirst(
    ownPlies(tale, ({ label }) => label === 'mistake' || label === 'blunder').map((ply) => {
      const fall = expected(ply) - expected(ply + 1);
      return { ply, weight: at(moves, ply).cause ? fall : fall * WEIGHT_WITHOUT_CAUSE };
    }),
  );
}

/** Taking what was left to be taken is the least of the good moves. */
function featsIn(tale: Tale): number[] {
  const merit = ({ marks, san }: CommentedMove) =>
    (marks.includes('sacrifice') ? 2 : 0) + (marks.includes('only move') ? 1 : 0) + (san.includes('x') ? 0 : 1);
  const feats = ownPlies(tale, ({ praise }) => Boolean(praise));
  return heaviestFirst(feats.map((ply) => ({ ply, weight: merit(at(tale.moves, ply)) })));
}

/** In the order of the game: the deciding moment, the worst errors, and a good move where there is room. */
export function keyMoments(tale: Tale, deciding: Moment | undefined, hasWon: boolean): Moment[] {
  const { moves } = tale;
  const [lessons, feats] = [lessonsIn(tale), featsIn(tale)];
  const chosen = deciding ? [deciding] : [];
  const repeats = (ply: number, other: Moment) => {
    const [move, earlier] = [at(moves, ply), at(moves, other.ply)];
    const isAlike = move.best === earlier.best || (move.cause !== null && move.cause === earlier.cause);
    const isNear =
      other.kind === 'error' && move.color === earlier.color && Math.abs(ply - other.ply) <= SAME_EPISODE_PLIES;
    return ply === other.ply || ply === other.task?.ply || (isNear && isAlike);
  };
  const add = (plies: readonly number[], most: number) => {
    const full = Math.min(MOST_MOMENTS, chosen.length + most);
    for (const ply of plies)
      if (chosen.length < full && !chosen.some((other) => repeats(ply, other))) chosen.push(momentAt(tale, ply, false));
  };
  if (hasWon) add(feats, 1);
  add(lessons, MOST_MOMENTS);
  if (!hasWon) add(feats, 1);
  return chosen.sort((a, b) => a.ply - b.ply);
}
