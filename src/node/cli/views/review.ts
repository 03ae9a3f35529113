import { COLORS } from 'chessops/types';
import { at } from '../../../at.ts';
import { ENDING_WORDS } from '../../../chess/game-ending.ts';
import { numbered, numberedLine } from '../../../chess/notation.ts';
import { describeScore, formatScore, type Score } from '../../../chess/score.ts';
import { causeTitle } from '../../../explain/causes.ts';
import { isCleared, isUnchecked } from '../../../explain/checking.ts';
import type { Moment } from '../../../explain/moments.ts';
import type { Person } from '../../../explain/person.ts';
import { personOfSide, type Review } from '../../../explain/review.ts';
import type { ReviewedMove } from '../../../explain/reviewed-move.ts';
import { howFindable, howNatural } from '../../../explain/words/chances.ts';
import { type ErrorLabel, isError, LABEL_RULES, labelsOn } from '../../../grading/labels.ts';
import { winPercent } from '../../../grading/lichess-scale.ts';
import { capitalise, listOf, oneDecimal } from '../../../wording.ts';
import { sparkline, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

const SPARKLINE_WIDTH = 64;
const LINE_PLIES = 8;
const TINTS = { inaccuracy: paint.blue, mistake: paint.yellow, blunder: paint.red };

function players(review: Review): string {
  const labels = labelsOn(review.scale);
  return table(
    ['', 'Accuracy', 'ACPL', ...labels.map(capitalise)],
    COLORS.map((color) => [
      `${capitalise(color)}: ${review[color]}`,
      oneDecimal(review.accuracy[color]),
      review.acpl[color]?.toFixed(0) ?? '–',
      ...labels.map((label) => review.counts[color][label] ?? 0),
    ]),
  );
}

function levels({ moves }: Review): string | undefined {
  const known = COLORS.flatMap((color) => {
    const level = moves.find((move) => move.color === color && move.human)?.human?.level;
    return level ? `${level} for ${capitalise(color)}` : [];
  });
  if (known.length === 0) return undefined;
  return paint.dim(wrap(`What people play is estimated for a Lichess rapid rating of ${listOf(known)}.`));
}

function evaluation({ moves }: Review): string {
  const shares = moves.map((move) => (move.eval ? winPercent(move.eval) / 100 : Number(move.color === 'white')));
  const step = Math.ceil(shares.length / SPARKLINE_WIDTH);
  const last = moves.at(-1)?.eval;
  const ending = last ? `${formatScore(last)}, ${describeScore(last)}` : 'checkmate';
  return `${paint.dim("White's chances")}  ${sparkline(shares.filter((_, ply) => (shares.length - 1 - ply) % step === 0))}\n${paint.dim('At the end     ')}  ${ending}`;
}

function amongPeople(move: ReviewedMove, person: Person): string | undefined {
  const { human, decided, label } = move;
  if (!human || decided || isCleared(move) || label === 'inaccuracy') return undefined;
  const estimate = `${capitalise(howFindable(human.sound, null, person))}.`;
  return wrap([howNatural(move, person), estimate].filter(Boolean).join(' '), '    ');
}

function error(move: ReviewedMove, label: ErrorLabel, before: Score | null | undefined, person: Person): string {
  const scores = [before, move.eval].flatMap((score) => (score ? formatScore(score) : [])).join(' → ');
  const facts = [
    move.cause && causeTitle(move.cause).toLowerCase(),
    `loses ${move.loss} cp`,
    move.depth && `depth ${move.depth}`,
    move.decided && 'already decided',
    ...move.marks,
  ];
  const name = TINTS[label](
    `${`${numbered(move, move.san)}${LABEL_RULES[label].symbol}`.padEnd(14)} ${label.padEnd(10)}`,
  );
  return [
    `${name}  ${scores}  ${paint.dim([...new Set(facts.filter(Boolean))].join(', '))}`,
    wrap(move.explanation?.text ?? '', '    '),
    move.best &&
      !isCleared(move) &&
      paint.dim(
        wrap(
          `${isUnchecked(move) ? 'Quick line, not checked' : 'Best line'}: ${numberedLine(move, move.bestLine.slice(0, LINE_PLIES)).join(' ')}`,
          '    ',
        ),
      ),
    amongPeople(move, person),
  ]
    .filter(Boolean)
    .join('\n');
}

function story({ story: { text, moments, side }, moves, ...names }: Review): string {
  const heading = ({ deciding, ply }: Moment) =>
    `${deciding ? 'Deciding' : 'Key'} moment, move ${at(moves, ply).number}`;
  // The story has just told how the game ended.
  const told = moments.filter(({ kind }) => kind !== 'ending');
  return [
    `${paint.bold(`From the side of ${names[side]} (${capitalise(side)})`)}\n${wrap(text)}`,
    ...told.map((moment) => `${paint.bold(heading(moment))}\n${wrap(moment.text, '    ')}`),
  ].join('\n\n');
}

function praised(move: ReviewedMove, praise: string): string {
  return `${paint.green(`${numbered(move, move.san).padEnd(14)} ${move.label === 'none' ? '' : move.label}`.trimEnd())}\n${wrap(praise, '    ')}`;
}

export function reviewText(review: Review): string {
  const { white, black, result, ending, opening, moves, start } = review;
  const source = review.effort === 'file' ? 'scores from the file' : `${review.evaluator}, ${review.effort}`;
  const about = [
    opening && `${opening.name} (${opening.eco})`,
    source,
    review.scale === 'lichess' && "Lichess's scale",
  ];
  const remarks = moves.flatMap((move, ply) => {
    if (isError(move.label))
      return error(move, move.label, (moves[ply - 1] ?? start).eval, personOfSide(review, move.color));
    return move.praise ? praised(move, move.praise) : [];
  });
  if (!moves.some(({ label }) => isError(label))) remarks.push('No errors on either side.');
  return [
    `${paint.bold(`${white} – ${black}  ${result}`)}${ending ? `, ${ENDING_WORDS[ending]}` : ''}\n${paint.dim(about.filter(Boolean).join(' · '))}`,
    story(review),
    players(review),
    evaluation(review),
    remarks.join('\n'),
    levels(review),
  ]
    .filter(Boolean)
    .join('\n\n');
}
