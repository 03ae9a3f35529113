// Which moments of a game to stop at. No cause or explanation has a say, since those change when a move is checked.

import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { expectedResult } from '../grading/expected-result.ts';
import { isError, LABEL_RULES } from '../grading/labels.ts';
import { EDGE_CP, WINNING_CP, WON_CP } from './standing.ts';
import type { Shape } from './story.ts';
import type { StoryInput } from './story-input.ts';
import { dropAt, isUpheld, STANDINGS, scoreAt } from './stretches.ts';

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

/** Why a good move is one. A `punishment` answers an error, and in a `hard` position most people go wrong. */
export type Merit = 'sacrifice' | 'onlyMove' | 'punishment' | 'hard';

export type ChosenMoment = Pick<Moment, 'ply' | 'deciding'> &
  ({ kind: 'error' } | { kind: 'praise'; merit: Merit } | { kind: 'ending'; dropper: Color });

const MOST_MOMENTS = 3;
/** Errors this close together, with the same better move, teach one lesson. */
const SAME_EPISODE_PLIES = 6;
/** An error that nearly everybody makes still counts for this much, and one that nobody else makes for 1 more. */
const WEIGHT_IF_UNAVOIDABLE = 0.2;
/** In centipawns. So large a fall changes the result, and counts in full however many would make the move. */
const COLLAPSE = 400;
/** A good move that more play than this is no feat. */
const OBVIOUS = 0.8;
const HARD = { played: 0.35, sound: 0.5 };

const heaviestFirst = (weighed: { moment: ChosenMoment; weight: number }[]): ChosenMoment[] =>
  weighed.sort((a, b) => b.weight - a.weight).map(({ moment }) => moment);

const isSerious = (move: StoryInput['moves'][number] | undefined): boolean =>
  (move?.label === 'mistake' || move?.label === 'blunder') && isUpheld(move) && !move.decided;

/** The player's mistakes and blunders while the game was not lost, the most instructive first. */
function lessonsIn(input: StoryInput): ChosenMoment[] {
  const { color, slope } = input.viewpoint;
  return heaviestFirst(
    input.moves.flatMap((move, ply) => {
      const [before, after] = [scoreAt(input, color, ply), scoreAt(input, color, ply + 1)];
      if (move.color !== color || !isSerious(move) || before <= -WON_CP) return [];
      const isCollapse = before - after >= COLLAPSE && after < WON_CP;
      const avoidable = WEIGHT_IF_UNAVOIDABLE + (isCollapse ? 1 : (input.humanAt(ply)?.sound ?? 1));
      const weight = (expectedResult(before, slope) - expectedResult(after, slope)) * avoidable;
      return { moment: { kind: 'error', ply, deciding: false }, weight };
    }),
  );
}

function meritAt(input: StoryInput, ply: number): Merit | null {
  const { marks, uci, label, decided, color } = at(input.moves, ply);
  if (isError(label) || marks.includes('forced') || marks.includes('book')) return null;
  const isChoice = uci === input.choices[ply];
  if (marks.includes('sacrifice') && !decided) return 'sacrifice';
  // A choice that the next search thinks less of may not stand.
  if (!isChoice || dropAt(input, ply) >= LABEL_RULES.inaccuracy.from || scoreAt(input, color, ply + 1) <= -WON_CP)
    return null;
  // The answer to a blunder is often made in a game that the blunder has decided.
  if (isSerious(input.moves[ply - 1]) && scoreAt(input, color, ply + 1) >= EDGE_CP) return 'punishment';
  if (decided) return null;
  if (marks.includes('only move')) return 'onlyMove';
  const human = input.humanAt(ply);
  return human && human.played < HARD.played && human.sound < HARD.sound ? 'hard' : null;
}

const WORTH: Record<Merit, number> = { sacrifice: 2, onlyMove: 1, punishment: 1, hard: 0 };

/** The fewer find a move, the more it is worth. Without the model, a capture is taken to be the easier to find. */
function featsIn(input: StoryInput): ChosenMoment[] {
  return heaviestFirst(
    input.moves.flatMap(({ color, san }, ply) => {
      const merit = color === input.viewpoint.color && meritAt(input, ply);
      if (!merit) return [];
      const found = input.humanAt(ply)?.played ?? (san.includes('x') ? OBVIOUS : OBVIOUS / 2);
      if (found > OBVIOUS) return [];
      return { moment: { kind: 'praise', ply, deciding: false, merit }, weight: WORTH[merit] + 3 * (1 - found) };
    }),
  );
}

/** The reply to the opponent's error belongs to that moment. */
function repeats({ moves, choices }: StoryInput, moment: ChosenMoment, other: ChosenMoment): boolean {
  if (other.kind !== 'error') return moment.ply === other.ply;
  const gap = moment.ply - other.ply;
  if (at(moves, moment.ply).color !== at(moves, other.ply).color) return gap === 1;
  const isAlike = choices[moment.ply] !== undefined && choices[moment.ply] === choices[other.ply];
  return gap === 0 || (moment.kind === 'error' && Math.abs(gap) <= SAME_EPISODE_PLIES && isAlike);
}

/** The move that the story blames, the player's other blunder that it names, and the one that lost the game for good. */
function mainMoments(input: StoryInput, shape: Shape): ChosenMoment[] {
  const { moves, viewpoint } = input;
  if ('dropper' in shape)
    return [{ kind: 'ending', ply: moves.length - 1, deciding: shape.isDeciding, dropper: shape.dropper }];
  const score = (position: number) => scoreAt(input, viewpoint.color, position);
  const lastSafe = moves.findLastIndex((_, position) => score(position) >= STANDINGS.safe.means[0]);
  const [turn, gift] = 'turn' in shape ? [shape.turn?.ply, shape.finish?.gift] : [];
  const fatal = lastSafe >= 0 && score(lastSafe + 1) <= -WINNING_CP ? lastSafe : null;
  return moves.flatMap((move, ply) => {
    const isOwn = move.color === viewpoint.color && isSerious(move) && (ply === gift || ply === fatal);
    return isOwn || ply === (turn ?? gift) ? { kind: 'error', ply, deciding: ply === turn } : [];
  });
}

/** In the order of the game. After the main ones come the best good move and the worst errors, while there is room. */
export function keyMoments(input: StoryInput, shape: Shape): ChosenMoment[] {
  const [chosen, lessons, feats] = [mainMoments(input, shape), lessonsIn(input), featsIn(input)];
  for (const moments of [feats, lessons, lessons, lessons, feats]) {
    const next = moments.find((moment) => !chosen.some((other) => repeats(input, moment, other)));
    if (next && chosen.length < MOST_MOMENTS) chosen.push(next);
  }
  return chosen.sort((a, b) => a.ply - b.ply);
}
