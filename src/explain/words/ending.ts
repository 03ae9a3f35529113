// How a game ended, from the player's side.

import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { type Color, outcomeFor } from '../../chess/game.ts';
import { ENDING_WORDS } from '../../chess/game-ending.ts';
import { count, minutesAndSeconds } from '../../wording.ts';
import { clockUseOf, flaggedIn } from '../clock-use.ts';
import { FAMILIES } from '../families.ts';
import { type Person, sideAsPerson } from '../person.ts';
import { moveName } from '../reviewed-move.ts';
import { WON_CP } from '../standing.ts';
import type { Board } from '../story.ts';
import type { StoryInput } from '../story-input.ts';

export const ENDING_ADVICE = {
  time: 'Look at the clock every few moves. Play simple moves quickly, and save your long thinks for tactics.',
  resignation: FAMILIES.givingUp.advice,
  abandoned: FAMILIES.givingUp.advice,
  agreement: 'Before you agree a draw, count the material, and look for one more try.',
};

export const personIn = ({ viewpoint }: StoryInput, color: Color): Person =>
  sideAsPerson(color, viewpoint.isReader ? viewpoint.color : null);

const [AHEAD, BEHIND] = [
  { winning: 'winning', muchBetter: 'well on top', clearlyBetter: 'clearly better', better: 'better' },
  { winning: 'losing', muchBetter: 'in deep trouble', clearlyBetter: 'clearly worse', better: 'worse' },
];

/** `subject` is the side that `rest` is said of. Without one, `rest` is the whole clause. */
export interface Clause {
  subject: Color | null;
  rest: string;
}

export const inWords = (input: StoryInput, { subject, rest }: Clause): string =>
  subject ? `${personIn(input, subject).you} ${rest}` : rest;

/** "you were winning", always of the player whose story it is. */
export function standingOf(input: StoryInput, { side, standing }: Board, isStill = false): string {
  const [{ you, were }, still] = [personIn(input, input.viewpoint.color), isStill ? ' still' : ''];
  if (standing === 'level' || standing === 'close') return `the game was${still} ${standing}`;
  return `${you} ${were}${still} ${(side === input.viewpoint.color ? AHEAD : BEHIND)[standing]}`;
}

/** The move that a side was to make when the game stopped. */
function numberDue({ moves }: StoryInput, color: Color): number {
  const last = at(moves, moves.length - 1);
  return last.number + Number(color === 'white' && last.color === 'black');
}

function drawInWords(input: StoryInput, when: string): string {
  const { ending, scores } = input.course;
  const lead = at(scores, input.moves.length);
  if (ending === 'abandoned') return `a player left the game ${when}, and the other took a draw`;
  if (ending === 'insufficient material' && Math.abs(lead) >= WON_CP) {
    const ahead = lead > 0 ? 'white' : 'black';
    return `${personIn(input, ahead).you} took a draw ${when}, when ${personIn(input, opposite(ahead)).you} had too little left to mate with`;
  }
  if (ending === 'stalemate') return `it ended in stalemate ${when}`;
  if (ending === 'agreement') return `a draw was agreed ${when}`;
  return `it was drawn${ending ? ` ${ENDING_WORDS[ending]}` : ''} ${when}`;
}

export function endingOf(input: StoryInput): Clause {
  const { course, viewpoint, moves } = input;
  const [outcome, when] = [outcomeFor(viewpoint.color, course.result), `on move ${at(moves, moves.length - 1).number}`];
  if (outcome === null) return { subject: null, rest: `the moves stop ${when}, with no result` };
  const flagged = flaggedIn(input);
  if (flagged) {
    const draw = `, which was a draw as ${personIn(input, opposite(flagged)).you} had too little to mate with`;
    return {
      subject: flagged,
      rest: `ran out of time on move ${numberDue(input, flagged)}${outcome === 'draw' ? draw : ''}`,
    };
  }
  if (outcome === 'draw') return { subject: null, rest: drawInWords(input, when) };
  const [subject, hasWon] = [viewpoint.color, outcome === 'win'];
  const loser = hasWon ? opposite(subject) : subject;
  if (course.ending === 'resignation') return { subject: loser, rest: `resigned ${when}` };
  if (course.ending === 'abandoned') return { subject: loser, rest: `left the game ${when}` };
  if (course.ending === 'checkmate')
    return { subject, rest: hasWon ? `delivered mate ${when}` : `${personIn(input, subject).were} mated ${when}` };
  return {
    subject,
    rest: `${hasWon ? 'won' : 'lost'}${course.ending ? ` ${ENDING_WORDS[course.ending]}` : ''} ${when}`,
  };
}

export const endingInWords = (input: StoryInput): string => inWords(input, endingOf(input));

const timeInWords = (seconds: number): string =>
  Math.round(seconds) < 60 ? count(Math.max(1, Math.round(seconds)), 'second') : minutesAndSeconds(seconds);

/** A sentence on where the time went, if a flag fell and the clocks are known. */
export function clockUseInWords(input: StoryInput): string | null {
  const flagged = flaggedIn(input);
  const use = flagged && clockUseOf(input, flagged);
  if (!flagged || !use) return null;
  const [{ You, Your }, time] = [personIn(input, flagged), timeInWords(use.seconds)];
  if (use.kind === 'stopped') return `${You} still had ${time} for that move, but never made it.`;
  const move = at(input.moves, use.ply);
  if (use.kind === 'longThink') return `${You} had spent ${time} on ${moveName(move)} alone.`;
  if (use.opponent <= use.seconds) return `Both clocks were down to ${time} or less on move ${move.number}.`;
  const theirs = `${personIn(input, opposite(flagged)).your} ${timeInWords(use.opponent)}`;
  return `${Your} clock was already down to ${time} on move ${move.number}, against ${theirs}.`;
}
