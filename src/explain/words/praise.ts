import { cappedCp } from '../../chess/score.ts';
import type { MoveGrade } from '../../grading/grade.ts';
import { isError } from '../../grading/labels.ts';
import type { HumanMove } from '../../human/moves.ts';
import { capitalise } from '../../wording.ts';
import { type Consequence, isMate } from '../consequence.ts';
import type { Lines } from '../lines.ts';
import type { Mark } from '../marks.ts';
import { keyMoveOf } from '../mechanism.ts';
import { isRecapture, movesOf, numberedPly, type Ply, sanOfPly, uciOf } from '../ply.ts';
import { purposesOf } from '../purpose.ts';
import { purposesInWords } from './purposes.ts';
import { mateInWords, mechanismInWords, prizeInWords } from './tactics.ts';

const [AHEAD_CP, LEVEL_CP] = [150, -80];
const SACRIFICE_PLIES = 4;

/** What the first move of a line does, as a sentence. Undefined if the board shows nothing, and for mate. */
export function deedInWords(line: readonly Ply[], previous: Ply | undefined): string | undefined {
  const [ply] = line;
  if (!ply || ply.after.isCheckmate()) return undefined;
  const purpose = purposesInWords(purposesOf(line, previous), ply);
  return purpose ? `${sanOfPly(ply)} ${purpose}.` : undefined;
}

function sacrificeInWords({ played, reply }: Lines, { after, color }: MoveGrade): string {
  const side = capitalise(color);
  const outcome =
    'mate' in after ? 'forces mate' : cappedCp(after) >= AHEAD_CP ? 'is clearly better' : 'has enough for it';
  const line = movesOf(reply.plies.slice(0, SACRIFICE_PLIES));
  return `A sound sacrifice: the ${played.role} can be taken, but after ${line} ${side} ${outcome}.`;
}

function whatItDoes({ played, previous, reply }: Lines): string {
  const purpose = purposesInWords(purposesOf([played, ...reply.plies], previous), played);
  return purpose ? `: it ${purpose}` : '';
}

function onlyMoveInWords(lines: Lines, { after }: MoveGrade): string {
  const kept =
    cappedCp(after) >= AHEAD_CP
      ? 'keeps the advantage'
      : cappedCp(after) >= LEVEL_CP
        ? 'holds the game'
        : 'keeps fighting';
  return `The only move that ${kept}${whatItDoes(lines)}. Any other would have been a blunder.`;
}

function punishmentInWords({ played, previous }: Lines, opening: Consequence): string | null {
  const [first] = opening.line.plies;
  if (!previous || !(played.after.isCheckmate() || (first && uciOf(first) === uciOf(played)))) return null;
  const blunder = numberedPly(previous);
  if (played.after.isCheckmate()) return `This punishes ${blunder} with mate.`;
  if (isMate(opening)) return `This punishes ${blunder}: it starts ${mateInWords(opening)}.`;
  const keyMove = keyMoveOf(opening);
  const how = keyMove?.index === 0 ? `, ${mechanismInWords(keyMove.mechanism)},` : '';
  return `This punishes ${blunder}${how} and ${prizeInWords(opening)}.`;
}

/** Few play the move, and few play any other good one. */
const RARE = { played: 0.25, sound: 0.45 };

export function rareMoveInWords(lines: () => Lines, human: HumanMove | null): string | null {
  if (!human || human.played >= RARE.played || human.sound >= RARE.sound) return null;
  const found = lines();
  // With a choice of ways to take back, each is rare.
  if (isRecapture(found.played, found.previous)) return null;
  return `The best move, and a hard one to find${whatItDoes(found)}.`;
}

/** A word on a move that deserves one. `opening` is what the opponent's blunder just before it allowed. */
export function praiseFor(lines: () => Lines, grade: MoveGrade, marks: readonly Mark[], opening: Consequence | null) {
  if (isError(grade.label) || grade.forced) return null;
  if (marks.includes('sacrifice')) return sacrificeInWords(lines(), grade);
  const punishment = opening && punishmentInWords(lines(), opening);
  return punishment ?? (marks.includes('only move') ? onlyMoveInWords(lines(), grade) : null);
}
