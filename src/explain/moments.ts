import { at } from '../at.ts';
import { expectedResult } from '../grading/expected-result.ts';
import { isError, labelInWords } from '../grading/labels.ts';
import { causeAdvice } from './causes.ts';
import { scoresFor } from './deciding.ts';
import { type CommentedMove, moveName } from './reviewed-move.ts';
import { personIn, type StoryInput } from './story-input.ts';

export interface Moment {
  /** The move's index in the game, from 0. For an ending, the last move's. */
  ply: number;
  kind: 'error' | 'praise' | 'ending';
  deciding: boolean;
  text: string;
  /** What a coach would add, where the moment is the player's own doing. */
  advice: string | null;
  /** A position to solve before reading the text: the one after `ply` moves. */
  task: { ply: number; prompt: string } | null;
}

const MOST_MOMENTS = 3;
/** Errors this close together, with the same better move or cause, teach one lesson. */
const SAME_EPISODE_PLIES = 6;
/** Such a move cannot be learnt from, so it takes a larger fall to be a key moment. */
const WEIGHT_WITHOUT_CAUSE = 0.4;

function taskAt(input: StoryInput, ply: number): Moment['task'] {
  const move = at(input.moves, ply);
  const { You, Your } = personIn(input, move.color);
  if (move.color === input.viewpoint.color) {
    if (!move.best) return null;
    const asks = isError(move.label)
      ? `${You} played ${move.san} here. Find a better move.`
      : `${Your} move. Find the strongest one.`;
    return { ply, prompt: asks };
  }
  const canBePunished =
    move.cause !== null && move.explanation?.about === 'refutation' && move.explanation.refutation.length > 0;
  return canBePunished
    ? { ply: ply + 1, prompt: `${You} has just played ${moveName(move)}. Find the move that punishes it.` }
    : null;
}

/** A good move is "found". */
const played = (input: StoryInput, move: CommentedMove): string =>
  `In the game ${personIn(input, move.color).you} ${move.praise ? 'found' : 'played'} ${move.san}.`;

export function momentAt(input: StoryInput, ply: number, deciding: boolean): Moment {
  const move = at(input.moves, ply);
  const task = taskAt(input, ply);
  if (!move.explanation)
    return { ply, kind: 'praise', deciding, text: `${played(input, move)} ${move.praise}`, advice: null, task };
  const isOwn = move.color === input.viewpoint.color;
  const advice = isOwn && move.cause ? causeAdvice(move.cause) : null;
  const verdict = `${isOwn ? '' : `${personIn(input, move.color).your} `}${moveName(move)} was ${labelInWords(move.label)}.`;
  const next = input.moves[ply + 1];
  const answer = next && task && task.ply > ply ? ` ${played(input, next)}` : '';
  return { ply, kind: 'error', deciding, text: `${verdict} ${move.explanation.text}${answer}`, advice, task };
}

const heaviestFirst = (weighed: { ply: number; weight: number }[]): number[] =>
  weighed.sort((a, b) => b.weight - a.weight).map(({ ply }) => ply);

/** The player's moves in an undecided game, of those that pass a test. */
function ownPlies({ moves, viewpoint }: StoryInput, test: (move: CommentedMove) => boolean): number[] {
  const plies: number[] = [];
  moves.forEach((move, ply) => {
    if (move.color === viewpoint.color && !move.decided && test(move)) plies.push(ply);
  });
  return plies;
}

/** An error that nearly everybody makes still counts for this much, and one that nobody else makes for 1 more. */
const WEIGHT_IF_UNAVOIDABLE = 0.2;
/** A good move that more play than this is no feat. */
const OBVIOUS = 0.7;

/** The player's mistakes and blunders, the most instructive first. */
function lessonsIn(input: StoryInput): number[] {
  const { course, moves, viewpoint, humanAt } = input;
  const scores = scoresFor(course, viewpoint.color);
  const expected = (ply: number) => expectedResult(at(scores, ply), viewpoint.slope);
  return heaviestFirst(
    ownPlies(input, ({ label }) => label === 'mistake' || label === 'blunder').map((ply) => {
      const fall = expected(ply) - expected(ply + 1);
      const avoidable = WEIGHT_IF_UNAVOIDABLE + (humanAt(ply)?.sound ?? 1);
      return { ply, weight: fall * avoidable * (at(moves, ply).cause ? 1 : WEIGHT_WITHOUT_CAUSE) };
    }),
  );
}

/** The fewer find a move, the more it is worth. Without the model, a capture is taken to be the easier to find. */
function featsIn(input: StoryInput): number[] {
  return heaviestFirst(
    ownPlies(input, ({ praise }) => Boolean(praise)).flatMap((ply) => {
      const { marks, san } = at(input.moves, ply);
      const found = input.humanAt(ply)?.played ?? (san.includes('x') ? OBVIOUS : OBVIOUS / 2);
      const merit = (marks.includes('sacrifice') ? 2 : 0) + (marks.includes('only move') ? 1 : 0);
      return found > OBVIOUS ? [] : { ply, weight: merit + 3 * (1 - found) };
    }),
  );
}

/** In the order of the game: the deciding moment, the worst errors, and a good move where there is room. */
export function keyMoments(input: StoryInput, deciding: Moment | undefined, hasWon: boolean): Moment[] {
  const { moves } = input;
  const [lessons, feats] = [lessonsIn(input), featsIn(input)];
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
      if (chosen.length < full && !chosen.some((other) => repeats(ply, other)))
        chosen.push(momentAt(input, ply, false));
  };
  if (hasWon) add(feats, 1);
  add(lessons, MOST_MOMENTS);
  if (!hasWon) add(feats, 1);
  return chosen.sort((a, b) => a.ply - b.ply);
}
