import type { Chess } from 'chessops/chess';
import type { CSSProperties } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import { describeScore, formatScore, rankOf, SCORE_CAP, type Score } from '../../../src/chess/score.ts';
import { winPercent } from '../../../src/grading/lichess-scale.ts';

/** Short enough for the bar, where the end that it stands at gives the sign. */
function figureOf(score: Score): string {
  if ('mate' in score) return `#${Math.abs(score.mate)}`;
  return Math.abs(score.cp) < SCORE_CAP ? (Math.abs(score.cp) / 100).toFixed(1) : '10+';
}

function readingOf(position: Chess, score: Score | null | undefined) {
  const outcome = position.outcome();
  if (outcome?.winner) return { share: outcome.winner === 'white' ? 100 : 0, figure: '#', words: 'checkmate' };
  if (outcome) return { share: 50, figure: '½', words: 'a draw' };
  if (!score) return undefined;
  const share = 'mate' in score ? (rankOf(score) > 0 ? 100 : 0) : winPercent(score);
  return { share, figure: figureOf(score), words: `${formatScore(score)}, ${describeScore(score)}` };
}

interface Props {
  position: Chess;
  /** Without one the bar is blank: it never shows another position's score. */
  score: Score | null | undefined;
  orientation: Color;
}

export function EvalBar({ position, score, orientation }: Props) {
  const reading = readingOf(position, score);
  const { share = 50, figure = '', words = 'not shown' } = reading ?? {};
  return (
    <div
      className={`eval-bar from-${orientation} ${reading ? '' : 'blank'}`}
      style={{ '--share': `${share}%` } as CSSProperties}
      role="img"
      aria-label={`Evaluation: ${words}`}
      title={words}
    >
      <div className="white-share" />
      <span className={share >= 50 ? 'on-white' : 'on-black'}>{figure}</span>
    </div>
  );
}
