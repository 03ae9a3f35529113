// How a game ended, from the teller's side.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { ENDING_WORDS, type GameEnding } from '../chess/game-ending.ts';
import { capitalise, count } from '../wording.ts';
import { scoresFor } from './deciding.ts';
import { FAMILIES } from './families.ts';
import type { Moment } from './moments.ts';
import { EDGE_CP, standingInWords, WINNING_CP, WON_CP } from './standing.ts';
import { moveName, personOf, type Tale } from './tale.ts';

export const ENDING_ADVICE = {
  time: 'Look at the clock every few moves. Play simple moves quickly, and save your long thinks for tactics.',
  resignation: FAMILIES.givingUp.advice,
  abandoned: FAMILIES.givingUp.advice,
  agreement: 'Before you agree a draw, count the material, and look for one more try.',
};
const ADVICE: Partial<Record<GameEnding, string>> = ENDING_ADVICE;

/** A flag falls on the move that was never made. */
function flagInWords(tale: Tale): string {
  const last = at(tale.moves, tale.moves.length - 1);
  const isDraw = tale.course.result === '1/2-1/2';
  const flagged = isDraw ? opposite(last.color) : tale.course.result === '1-0' ? 'black' : 'white';
  const number = last.number + Number(flagged === 'white' && last.color === 'black');
  const flag = `${capitalise(personOf(tale, flagged).name)} ran out of time at move ${number}`;
  return isDraw
    ? `${flag}, but ${personOf(tale, last.color).name} had too little left to mate with, so it was a draw`
    : flag;
}

/** Without its full stop. */
export function endingInWords(tale: Tale): string {
  const { course, teller, moves } = tale;
  const [outcome, when] = [outcomeFor(teller.color, course.result), `at move ${at(moves, moves.length - 1).number}`];
  if (outcome === null) return `The moves stop ${when}, with no result`;
  if (course.ending === 'time') return flagInWords(tale);
  const [who, how] = [
    capitalise(personOf(tale, teller.color).name),
    course.ending ? ` ${ENDING_WORDS[course.ending]}` : '',
  ];
  if (outcome === 'draw') {
    if (course.ending === 'abandoned') return `A player left the game ${when}, and the other took a draw`;
    const lead = at(course.scores, moves.length);
    if (course.ending === 'insufficient material' && Math.abs(lead) >= WON_CP) {
      const [ahead, behind] = [
        personOf(tale, lead > 0 ? 'white' : 'black'),
        personOf(tale, lead > 0 ? 'black' : 'white'),
      ];
      return `${capitalise(ahead.name)} took a draw ${when}, when ${behind.name} had too little left to mate with`;
    }
    const wasLost = at(scoresFor(course, teller.color), moves.length - 1) <= -WINNING_CP;
    return `${wasLost ? `${who} escaped with a draw` : 'It was drawn'}${how} ${when}`;
  }
  const loser = capitalise(personOf(tale, outcome === 'loss' ? teller.color : opposite(teller.color)).name);
  if (course.ending === 'resignation') return `${loser} resigned ${when}`;
  if (course.ending === 'abandoned') return `${loser} left the game ${when}`;
  return `${who} ${outcome === 'win' ? 'won' : 'lost'}${how} ${when}`;
}

function longestThink(tale: Tale, color: Color): string | undefined {
  const spent = tale.secondsSpent();
  const [longest] = tale.moves
    .flatMap((move, ply) => (move.color === color ? { move, seconds: spent[ply] } : []))
    .sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  if (!longest?.seconds) return undefined;
  const whose = capitalise(personOf(tale, color).whose);
  return `${whose} longest think was ${count(Math.round(longest.seconds), 'second')}, on ${moveName(longest.move)}.`;
}

/** The game was cut short when `dropper` was not lost, or for a draw was winning. */
export function endingMoment(tale: Tale, dropper: Color): Moment {
  const { course, moves, teller } = tale;
  const cp = at(scoresFor(course, dropper), moves.length);
  const { name, was } = personOf(tale, dropper);
  const own = `${name} ${was} ${cp < 0 ? 'worse but not lost' : standingInWords(cp)}`;
  const board = `On the board ${Math.abs(cp) < EDGE_CP ? 'the game was level' : own}.`;
  const text = [`${endingInWords(tale)}.`, board, course.ending === 'time' && longestThink(tale, dropper)]
    .filter(Boolean)
    .join(' ');
  const advice = (dropper === teller.color && course.ending && ADVICE[course.ending]) || null;
  return { ply: moves.length - 1, kind: 'ending', deciding: true, text, advice, task: null };
}
