import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { isError, labelInWords } from '../grading/labels.ts';
import { type Course, decidingMoment, type Fall, scoresFor } from './deciding.ts';
import { endingInWords, endingMoment } from './ending-words.ts';
import { keyMoments, type Moment, momentAt } from './moments.ts';
import { moveName } from './reviewed-move.ts';
import { EDGE_CP, standingInWords, WINNING_CP, WON_CP } from './standing.ts';
import { numberAt, personIn, type StoryInput } from './story-input.ts';

/** In plies. A lead that began later than this before the moment is part of the moment. */
const LEAST_SPELL = 3;

const middleOf = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** A score that stands for one position only is a chance that went by, and no part of the course of the game. */
const heldScores = (scores: readonly number[]): number[] =>
  scores.map((cp, index) => middleOf(scores[Math.max(0, index - 1)] ?? cp, cp, scores[index + 1] ?? cp));

/** The move that began a spell in the lead or behind, as words after "took the lead" or "fell behind". */
function startOfSpell(input: StoryInput, since: number, isAhead: boolean): string {
  const move = input.moves[since - 1];
  const isCause = move && isError(move.label) && isAhead === (move.color !== input.viewpoint.color);
  if (!isCause) return `at move ${numberAt(input, since)}`;
  return isAhead ? `after ${personIn(input, move.color).your} ${moveName(move)}` : `with ${moveName(move)}`;
}

/** The story's first sentence: how the game went before its deciding moment. */
function courseUpTo(input: StoryInput, position: number): string {
  const { you, You, were } = personIn(input, input.viewpoint.color);
  const move = `move ${numberAt(input, position)}`;
  const scores = scoresFor(input.course, input.viewpoint.color).slice(0, position + 1);
  const [now, held] = [at(scores, position), heldScores(scores)];
  const [standing, side] = [standingInWords(now), Math.abs(now) < EDGE_CP ? 0 : Math.sign(now)];
  const byThen = side === 0 ? `by ${move} the game was level` : `by ${move} ${you} ${were} ${standing}`;
  const [peak, trough] = [Math.max(...held), Math.min(...held)];
  const earlier = (cp: number) => `${You} ${were} ${standingInWords(cp)} at move ${numberAt(input, held.indexOf(cp))}`;
  if (peak >= WON_CP && trough <= -WON_CP) return `The lead changed hands, and ${byThen}.`;
  if (peak >= WON_CP && side <= 0) return `${earlier(peak)}, but ${byThen}.`;
  if (trough <= -WON_CP && side >= 0) return `${earlier(trough)}, but ${byThen}.`;
  const since = held.findLastIndex((cp) => cp * side < EDGE_CP) + 1;
  if (side !== 0 && since === 0)
    return `${You} ${were} ${side > 0 ? 'ahead' : 'behind'} from the start, and ${byThen}.`;
  if (side !== 0 && position - since >= LEAST_SPELL)
    return `${You} ${side > 0 ? 'took the lead' : 'fell behind'} ${startOfSpell(input, since, side > 0)}, and ${byThen}.`;
  const chance = scores.slice(0, -LEAST_SPELL).findIndex((cp) => Math.abs(cp) >= WINNING_CP);
  if (chance >= 0) {
    const misser = personIn(input, at(input.moves, chance).color).You;
    return `${misser} let a winning chance go at move ${numberAt(input, chance)}, and ${byThen}.`;
  }
  if (side !== 0) return `The game was close for a time, but ${byThen}.`;
  return `The game was ${Math.max(peak, -trough) < EDGE_CP ? 'level' : 'close'} up to ${move}.`;
}

export interface Story {
  text: string;
  /** Whose side it is told from. */
  side: Color;
  /** Whether that side is spoken to as "you". */
  isReader: boolean;
  moments: Moment[];
}

/** In points. A smaller fall is the largest of many, and no turning point. */
const LEAST_TURN = 0.06;

function turnAt(input: StoryInput, ply: number, fall: number): string {
  const move = at(input.moves, ply);
  const [gist, culprit] = [input.gists[ply], `${personIn(input, move.color).your} ${moveName(move)}`];
  const which = gist ? `, which ${gist}` : `, ${labelInWords(move.label)}`;
  if (fall < LEAST_TURN) return `No one move decided it, but the costliest was ${culprit}${which}.`;
  if (input.course.result === '1/2-1/2') return `The move that cost the chance of a win was ${culprit}${which}.`;
  return `The deciding move was ${culprit}${which}.`;
}

/** The player's own deciding moment comes first. Where they dropped nothing, the opponent's tells the game. */
function decidedBy(course: Course, color: Color, slope: number): (Fall & { dropper: Color }) | undefined {
  return [color, opposite(color)].flatMap((dropper) => {
    const fall = decidingMoment(course, dropper, slope);
    return fall ? [{ ...fall, dropper }] : [];
  })[0];
}

/** For a game that is nobody's in particular: the side with the most to learn from it. */
export function sideToTell(course: Course, slope: number): Color {
  if (course.result !== '1/2-1/2') return course.result === '1-0' ? 'black' : 'white';
  const fallOf = (color: Color) => decidingMoment(course, color, slope)?.fall ?? 0;
  return fallOf('black') > fallOf('white') ? 'black' : 'white';
}

export function storyOf(input: StoryInput): Story {
  const { course, viewpoint, moves } = input;
  const { color: side, isReader } = viewpoint;
  if (moves.length === 0) return { text: 'No move was played.', side, isReader, moments: [] };
  const told = (sentences: string[], deciding?: Moment): Story => ({
    text: sentences.join(' '),
    side,
    isReader,
    moments: keyMoments(input, deciding, outcomeFor(side, course.result) === 'win'),
  });
  const [decided, ending] = [decidedBy(course, side, viewpoint.slope), `${endingInWords(input)}.`];
  if (!decided) {
    const verdict = course.result === '*' ? [] : ['No single move decided it.'];
    return told([courseUpTo(input, moves.length), ...verdict, ending]);
  }
  const { ply, fall, dropper } = decided;
  if (ply !== 'ending')
    return told([courseUpTo(input, ply), turnAt(input, ply, fall), ending], momentAt(input, ply, true));
  const culprit = course.ending
    ? `${course.ending === 'time' ? 'The clock' : 'That'} decided it, not a move.`
    : 'No move explains that, and the record does not say how it ended.';
  return told([courseUpTo(input, moves.length), ending, culprit], endingMoment(input, dropper));
}
