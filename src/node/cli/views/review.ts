import { COLORS } from 'chessops/types';
import { numbered, numberedLine } from '../../../chess/notation.ts';
import { describeScore, formatScore, type Score } from '../../../chess/score.ts';
import type { Review, ReviewedMove } from '../../../explain/review.ts';
import { type ErrorLabel, isError, LABEL_RULES, labelsOn } from '../../../grading/labels.ts';
import { winPercent } from '../../../grading/lichess-scale.ts';
import { capitalise, oneDecimal } from '../../../wording.ts';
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

function evaluation({ moves }: Review): string {
  const shares = moves.map((move) => (move.eval ? winPercent(move.eval) / 100 : Number(move.color === 'white')));
  const step = Math.ceil(shares.length / SPARKLINE_WIDTH);
  const last = moves.at(-1)?.eval;
  const ending = last ? `${formatScore(last)}, ${describeScore(last)}` : 'checkmate';
  return `${paint.dim("White's chances")}  ${sparkline(shares.filter((_, ply) => (shares.length - 1 - ply) % step === 0))}\n${paint.dim('At the end     ')}  ${ending}`;
}

function error(move: ReviewedMove, label: ErrorLabel, before: Score | null | undefined): string {
  const scores = [before, move.eval].flatMap((score) => (score ? formatScore(score) : [])).join(' → ');
  const facts = [
    `loses ${move.loss} cp`,
    move.depth && `depth ${move.depth}`,
    move.decided && 'already decided',
    ...move.marks,
  ];
  const name = TINTS[label](
    `${`${numbered(move, move.san)}${LABEL_RULES[label].symbol}`.padEnd(14)} ${label.padEnd(10)}`,
  );
  return [
    `${name}  ${scores}  ${paint.dim(facts.filter(Boolean).join(', '))}`,
    move.explanation && wrap(move.explanation.text, '    '),
    move.best &&
      paint.dim(wrap(`Best line: ${numberedLine(move, move.bestLine.slice(0, LINE_PLIES)).join(' ')}`, '    ')),
  ]
    .filter(Boolean)
    .join('\n');
}

export function reviewText(review: Review): string {
  const { white, black, result, opening, moves, start } = review;
  const source = review.effort === 'file' ? 'scores from the file' : `${review.evaluator}, ${review.effort}`;
  const about = [
    opening && `${opening.name} (${opening.eco})`,
    source,
    review.scale === 'lichess' && "Lichess's scale",
  ];
  const errors = moves.flatMap((move, ply) =>
    isError(move.label) ? error(move, move.label, (moves[ply - 1] ?? start).eval) : [],
  );
  return [
    `${paint.bold(`${white} – ${black}  ${result}`)}\n${paint.dim(about.filter(Boolean).join(' · '))}`,
    players(review),
    evaluation(review),
    errors.length > 0 ? errors.join('\n') : 'No errors on either side.',
  ].join('\n\n');
}
