import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { ENDING_WORDS } from '../chess/game-ending.ts';
import { capitalise } from '../wording.ts';
import { type Course, decidingMoment, type Fall, scoresFor } from './deciding.ts';
import { keyMoments, type Moment, momentAt } from './moments.ts';
import { EDGE_CP, standingInWords, WINNING_CP, WON_CP } from './standing.ts';
import { moveName, personOf, type Tale } from './tale.ts';

export interface Story {
  text: string;
  /** Whose side it is told from. */
  side: Color;
  moments: Moment[];
}

/** In points. A smaller fall is the largest of many, and no turning point. */
const LEAST_TURN = 0.06;

/** The number of the move that is made in a position, or that led to the last one. */
const numberAt = ({ moves }: Tale, position: number): number => (moves[position] ?? at(moves, position - 1)).number;

/** A score that stands for one position only is a chance that went by, and no part of the course of the game. */
function heldScores(scores: readonly number[]): number[] {
  return scores.map((cp, index) => {
    const next = scores[index + 1] ?? cp;
    return cp * next <= 0 ? 0 : Math.sign(cp) * Math.min(Math.abs(cp), Math.abs(next));
  });
}

/** How the game went up to a position. */
function courseUpTo(tale: Tale, position: number): string {
  const { name, was } = personOf(tale, tale.teller.color);
  const [who, move] = [capitalise(name), `move ${numberAt(tale, position)}`];
  const scores = scoresFor(tale.course, tale.teller.color).slice(0, position + 1);
  const [now, held] = [at(scores, position), heldScores(scores)];
  const standing = standingInWords(now);
  const [peak, trough] = [Math.max(...held), Math.min(...held)];
  const then = standing === 'level' ? `by ${move} the game was level` : `by ${move} ${name} ${was} ${standing}`;
  const earlier = (cp: number) => `${who} ${was} ${standingInWords(cp)} at move ${numberAt(tale, held.indexOf(cp))}`;
  if (peak >= WON_CP && trough <= -WON_CP) return `The lead changed hands, and ${then}.`;
  if (peak >= WON_CP && now < EDGE_CP) return `${earlier(peak)}, but ${then}.`;
  if (trough <= -WON_CP && now > -EDGE_CP) return `${earlier(trough)}, but ${then}.`;
  if (standing === 'level')
    return `The game was ${Math.max(peak, -trough) < EDGE_CP ? 'level' : 'close'} up to ${move}.`;
  const since = numberAt(tale, scores.findLastIndex((cp) => standingInWords(cp) !== standing) + 1);
  return since < numberAt(tale, position) - 1
    ? `${who} ${was} ${standing} from move ${since} to ${move}.`
    : `${who} ${was} ${standing} at ${move}.`;
}

function turnAt(tale: Tale, ply: number, fall: number): string {
  const move = at(tale.moves, ply);
  const [gist, culprit] = [tale.gists[ply], `${personOf(tale, move.color).whose} ${moveName(move)}`];
  const which = gist ? `, which ${gist}` : `, ${move.label === 'inaccuracy' ? 'an' : 'a'} ${move.label}`;
  if (fall < LEAST_TURN) return `No one move decided it, but the costliest was ${culprit}${which}.`;
  if (tale.course.result === '1/2-1/2') return `The best chance to win went with ${culprit}${which}.`;
  return `The deciding move was ${culprit}${which}.`;
}

function endingInWords(tale: Tale): string {
  const { course, teller, moves } = tale;
  const [outcome, when] = [outcomeFor(teller.color, course.result), `move ${numberAt(tale, moves.length)}`];
  if (outcome === null) return `The moves stop at ${when}, with no result`;
  if (outcome === 'draw' && course.ending === 'time')
    return `It was drawn at ${when}, when a flag fell and the other side could not mate`;
  const how = course.ending ? ` ${ENDING_WORDS[course.ending]}` : '';
  const wasLost = at(scoresFor(course, teller.color), moves.length - 1) <= -WINNING_CP;
  const draw = wasLost ? `${capitalise(personOf(tale, teller.color).name)} escaped with a draw` : 'It was drawn';
  if (outcome === 'draw') return `${draw}${how} at ${when}`;
  const loser = capitalise(personOf(tale, outcome === 'loss' ? teller.color : opposite(teller.color)).name);
  if (course.ending === 'resignation') return `${loser} resigned at ${when}`;
  if (course.ending === 'time') return `${loser} ran out of time at ${when}`;
  if (course.ending === 'abandoned') return `${loser} left the game at ${when}`;
  return `${capitalise(personOf(tale, teller.color).name)} ${outcome === 'win' ? 'won' : 'lost'}${how} at ${when}`;
}

function endingMoment(tale: Tale, dropper: Color): Moment {
  const cp = at(scoresFor(tale.course, dropper), tale.moves.length);
  const { name, was } = personOf(tale, dropper);
  const standing =
    cp <= -EDGE_CP
      ? `${name} ${was} worse but not lost`
      : Math.abs(cp) < EDGE_CP
        ? 'the position was level'
        : `${name} ${was} ${standingInWords(cp)}`;
  const text = `${endingInWords(tale)}, although ${standing}.`;
  return { ply: tale.moves.length - 1, kind: 'ending', deciding: true, text, task: null };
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
  const side = teller.color;
  if (moves.length === 0) return { text: 'No move was played.', side, moments: [] };
  const told = (sentences: string[], deciding?: Moment): Story => ({
    text: sentences.join(' '),
    side,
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
  const moment = endingMoment(tale, dropper);
  return told(
    [courseUpTo(tale, moves.length), `${endingInWords(tale)}, and that decided the game, not a move.`],
    moment,
  );
}
