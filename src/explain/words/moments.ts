import { at } from '../../at.ts';
import type { GameEnding } from '../../chess/ending.ts';
import type { Color } from '../../chess/game.ts';
import { isError, labelInWords } from '../../grading/labels.ts';
import { capitalise } from '../../wording.ts';
import { causeAdvice } from '../causes.ts';
import type { ChosenMoment, Merit, Moment } from '../moments.ts';
import { moveName } from '../reviewed-move.ts';
import { boardOf } from '../story.ts';
import type { StoryInput } from '../story-input.ts';
import { STANDINGS, scoreAt } from '../stretches.ts';
import { clockUseInWords, ENDING_ADVICE, endingInWords, personIn, standingOf } from './ending.ts';

type Words = Pick<Moment, 'text' | 'advice' | 'task'>;

const ADVICE: Partial<Record<GameEnding, string>> = ENDING_ADVICE;

function endingWords(input: StoryInput, dropper: Color): Words {
  const [{ course, viewpoint }, board] = [input, boardOf(input)];
  const sentences = [
    `${capitalise(endingInWords(input))}.`,
    clockUseInWords(input),
    board && `On the board ${standingOf(input, board)}.`,
  ];
  const advice = (dropper === viewpoint.color && course.ending && ADVICE[course.ending]) || null;
  return { text: sentences.filter(Boolean).join(' '), advice, task: null };
}

function played(input: StoryInput, ply: number, isFound: boolean): string {
  const { color, san } = at(input.moves, ply);
  return `In the game ${personIn(input, color).you} ${isFound ? 'found' : 'played'} ${san}.`;
}

function errorWords(input: StoryInput, ply: number): Words {
  const [move, next, { color }] = [at(input.moves, ply), input.moves[ply + 1], input.viewpoint];
  const { You, Your } = personIn(input, move.color);
  const verdict = [`${moveName(move)} was ${labelInWords(move.label)}.`, move.explanation?.text].join(' ').trim();
  if (move.color === color) {
    const task = move.best ? { ply, prompt: `${You} played ${move.san} here. Find a better move.` } : null;
    return { text: verdict, advice: move.cause && causeAdvice(move.cause), task };
  }
  const isChance = scoreAt(input, color, ply + 1) >= STANDINGS.clearlyBetter.means[0];
  // A chance that was only missed leaves nothing to punish.
  if (!isChance || move.explanation?.about !== 'refutation' || move.explanation.refutation.length === 0)
    return { text: `${Your} ${verdict}`, advice: null, task: null };
  const answer = next ? ` ${played(input, ply + 1, !isError(next.label) && next.san === next.best)}` : '';
  const prompt = `${You} has just played ${moveName(move)}. Find the move that punishes it.`;
  return { text: `${Your} ${verdict}${answer}`, advice: null, task: { ply: ply + 1, prompt } };
}

/** For a move that has no praise of its own. */
const MERIT_WORDS: Record<Merit, string> = {
  sacrifice: 'It is a sound sacrifice.',
  onlyMove: 'No other move was nearly as good.',
  punishment: 'It makes the most of the error just before it.',
  hard: 'It is a strong move, in a position where it is easy to go wrong.',
};

function praiseWords(input: StoryInput, ply: number, merit: Merit): Words {
  const { color, praise, best } = at(input.moves, ply);
  const task = best ? { ply, prompt: `${personIn(input, color).Your} move. Find the strongest one.` } : null;
  return { text: `${played(input, ply, true)} ${praise ?? MERIT_WORDS[merit]}`, advice: null, task };
}

export function momentInWords(input: StoryInput, moment: ChosenMoment): Moment {
  const { ply, kind, deciding } = moment;
  if (moment.kind === 'ending') return { ply, kind, deciding, ...endingWords(input, moment.dropper) };
  const words = moment.kind === 'praise' ? praiseWords(input, ply, moment.merit) : errorWords(input, ply);
  return { ply, kind, deciding, ...words };
}
