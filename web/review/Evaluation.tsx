import type { Color } from '../../src/chess/game.ts';
import { describeScore, formatScore, type Score } from '../../src/chess/score.ts';
import type { Review } from '../../src/explain/review.ts';
import { isError, LABEL_RULES } from '../../src/grading/labels.ts';
import { winPercent } from '../../src/grading/lichess-scale.ts';

const whiteShare = (score: Score | null, winner: Color | undefined): number =>
  winner ? (winner === 'white' ? 100 : 0) : winPercent(score ?? { cp: 0 });

export function EvalBar({
  score,
  winner,
  orientation,
}: {
  score: Score | null;
  winner: Color | undefined;
  orientation: Color;
}) {
  const words = winner || !score ? 'checkmate' : `${formatScore(score)}, ${describeScore(score)}`;
  return (
    <div className={`eval-bar from-${orientation}`} role="img" aria-label={`Evaluation: ${words}`} title={words}>
      <div style={{ height: `${whiteShare(score, winner)}%` }} />
    </div>
  );
}

/** White's chances over the game. The slider over it takes clicks, drags and keys. */
export function EvalGraph({ review, ply, onPick }: { review: Review; ply: number; onPick: (ply: number) => void }) {
  const { moves, start } = review;
  const shares = [
    whiteShare(start.eval, undefined),
    ...moves.map((move) => whiteShare(move.eval, move.eval ? undefined : move.color)),
  ];
  const x = (index: number) => (100 * index) / moves.length;
  const y = (index: number) => 100 - (shares[index] ?? 50);
  return (
    <div className="eval-graph">
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${shares.map((_, index) => `${x(index)},${y(index)}`).join(' ')} 100,100`} />
          <path className="level" d="M0 50H100" />
          <path className="now" d={`M${x(ply)} 0V100`} />
        </svg>
        {moves.map(
          ({ label, number, color }, index) =>
            isError(label) && (
              <i
                key={`${number}${color}`}
                className={`dot-${label}`}
                data-symbol={LABEL_RULES[label].symbol}
                style={{ left: `${x(index + 1)}%`, top: `clamp(7px, ${y(index + 1)}%, 100% - 7px)` }}
              />
            ),
        )}
        <input
          type="range"
          aria-label="Evaluation graph: go to a move"
          min={0}
          max={moves.length}
          value={ply}
          onChange={({ target }) => onPick(Number(target.value))}
        />
      </div>
    </div>
  );
}
