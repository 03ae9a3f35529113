// How a game ended, from the player's side.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import type { GameEnding } from '../chess/ending.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { ENDING_WORDS } from '../chess/game-ending.ts';
import { count } from '../wording.ts';
import { scoresFor } from './deciding.ts';
import { FAMILIES } from './families.ts';
import type { Moment } from './moments.ts';
import { moveName } from './reviewed-move.ts';
import { EDGE_CP, standingInWords, WINNING_CP, WON_CP } from './standing.ts';
import { personIn, type StoryInput } from './story-input.ts';

export const ENDING_ADVICE = {
  time: 'Look at the clock every few moves. Play simple moves quickly, and save your long thinks for tactics.',
  resignation: FAMILIES.givingUp.advice,
  abandoned: FAMILIES.givingUp.advice,
  agreement: 'Before you agree a draw, count the material, and look for one more try.',
};
const ADVICE: Partial<Record<GameEnding, string>> = ENDING_ADVICE;

/** A flag falls on the move that was never made. */
function flagInWords(input: StoryInput): string {
  const last = at(input.moves, input.moves.length - 1);
  const isDraw = input.course.result === '1/2-1/2';
  const flagged = isDraw ? opposite(last.color) : input.course.result === '1-0' ? 'black' : 'white';
  const number = last.number + Number(flagged === 'white' && last.color === 'black');
  const flag = `${personIn(input, flagged).You} ran out of time at move ${number}`;
  return isDraw
    ? `${flag}, but ${personIn(input, last.color).you} had too little left to mate with, so it was a draw`
    : flag;
}

/** Without its full stop. */
export function endingInWords(input: StoryInput): string {
  const { course, viewpoint, moves } = input;
  const [outcome, when] = [outcomeFor(viewpoint.color, course.result), `at move ${at(moves, moves.length - 1).number}`];
  if (outcome === null) return `The moves stop ${when}, with no result`;
  if (course.ending === 'time') return flagInWords(input);
  const [who, how] = [personIn(input, viewpoint.color).You, course.ending ? ` ${ENDING_WORDS[course.ending]}` : ''];
  if (outcome === 'draw') {
    if (course.ending === 'abandoned') return `A player left the game ${when}, and the other took a draw`;
    const lead = at(course.scores, moves.length);
    if (course.ending === 'insufficient material' && Math.abs(lead) >= WON_CP) {
      const [ahead, behind] = [
        personIn(input, lead > 0 ? 'white' : 'black'),
        personIn(input, lead > 0 ? 'black' : 'white'),
      ];
      return `${ahead.You} took a draw ${when}, when ${behind.you} had too little left to mate with`;
    }
    const wasLost = at(scoresFor(course, viewpoint.color), moves.length - 1) <= -WINNING_CP;
    return `${wasLost ? `${who} escaped with a draw` : 'It was drawn'}${how} ${when}`;
  }
  const loser = personIn(input, outcome === 'loss' ? viewpoint.color : opposite(viewpoint.color)).You;
  if (course.ending === 'resignation') return `${loser} resigned ${when}`;
  if (course.ending === 'abandoned') return `${loser} left the game ${when}`;
  return `${who} ${outcome === 'win' ? 'won' : 'lost'}${how} ${when}`;
}

function longestThink(input: StoryInput, color: Color): string | undefined {
  const spent = input.secondsSpent();
  const [longest] = input.moves
    .flatMap((move, ply) => (move.color === color ? { move, seconds: spent[ply] } : []))
    .sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  if (!longest?.seconds) return undefined;
  const whose = personIn(input, color).Your;
  return `${whose} longest think was ${count(Math.round(longest.seconds), 'second')}, on ${moveName(longest.move)}.`;
}

/** The game was cut short when `dropper` was not lost, or for a draw was winning. */
export function endingMoment(input: StoryInput, dropper: Color): Moment {
  const { course, moves, viewpoint } = input;
  const cp = at(scoresFor(course, dropper), moves.length);
  const { you, were } = personIn(input, dropper);
  const own = `${you} ${were} ${cp < 0 ? 'worse but not lost' : standingInWords(cp)}`;
  const board = `On the board ${Math.abs(cp) < EDGE_CP ? 'the game was level' : own}.`;
  const text = [`${endingInWords(input)}.`, board, course.ending === 'time' && longestThink(input, dropper)]
    .filter(Boolean)
    .join(' ');
  const advice = (dropper === viewpoint.color && course.ending && ADVICE[course.ending]) || null;
  return { ply: moves.length - 1, kind: 'ending', deciding: true, text, advice, task: null };
}
