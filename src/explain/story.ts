import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { labelInWords } from '../grading/labels.ts';
import { courseUpTo } from './course-words.ts';
import { type Course, decidingMoment, type Fall } from './deciding.ts';
import { endingInWords, endingMoment } from './ending-words.ts';
import { keyMoments, type Moment, momentAt } from './moments.ts';
import { moveName, personOf, type Tale } from './tale.ts';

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

function turnAt(tale: Tale, ply: number, fall: number): string {
  const move = at(tale.moves, ply);
  const [gist, culprit] = [tale.gists[ply], `${personOf(tale, move.color).whose} ${moveName(move)}`];
  const which = gist ? `, which ${gist}` : `, ${labelInWords(move.label)}`;
  if (fall < LEAST_TURN) return `No one move decided it, but the costliest was ${culprit}${which}.`;
  if (tale.course.result === '1/2-1/2') return `The move that cost the chance of a win was ${culprit}${which}.`;
  return `The deciding move was ${culprit}${which}.`;
}

/** The teller's own deciding moment comes first. Where they dropped nothing, the opponent's tells the game. */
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

export function storyOf(tale: Tale): Story {
  const { course, teller, moves } = tale;
  const { color: side, isReader } = teller;
  if (moves.length === 0) return { text: 'No move was played.', side, isReader, moments: [] };
  const told = (sentences: string[], deciding?: Moment): Story => ({
    text: sentences.join(' '),
    side,
    isReader,
    moments: keyMoments(tale, deciding, outcomeFor(side, course.result) === 'win'),
  });
  const [decided, ending] = [decidedBy(course, side, teller.slope), `${endingInWords(tale)}.`];
  if (!decided) {
    const verdict = course.result === '*' ? [] : ['No single move decided it.'];
    return told([courseUpTo(tale, moves.length), ...verdict, ending]);
  }
  const { ply, fall, dropper } = decided;
  if (ply !== 'ending')
    return told([courseUpTo(tale, ply), turnAt(tale, ply, fall), ending], momentAt(tale, ply, true));
  const culprit = course.ending
    ? `${course.ending === 'time' ? 'The clock' : 'That'} decided it, not a move.`
    : 'No move explains that, and the record does not say how it ended.';
  return told([courseUpTo(tale, moves.length), ending, culprit], endingMoment(tale, dropper));
}
