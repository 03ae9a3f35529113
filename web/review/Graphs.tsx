import type { ReactNode } from 'react';
import { numbered } from '../../src/chess/notation.ts';
import type { Review, ReviewedMove } from '../../src/explain/review.ts';
import { isError, LABEL_RULES } from '../../src/grading/labels.ts';
import { winPercent } from '../../src/grading/lichess-scale.ts';
import { DecidingMark, decidingPly } from './deciding.tsx';
import { timeSpent } from './time-words.ts';

interface Props {
  review: Review;
  ply: number;
  onPick: (ply: number) => void;
}

/** In hundredths of a graph's width. */
const across = ({ moves }: Review, ply: number): number => (100 * ply) / Math.max(1, moves.length);

const keyOf = ({ number, color }: ReviewedMove): string => `${number}${color}`;

/** The slider over a graph takes clicks, drags and keys. */
function Graph({ review, ply, onPick, name, className, children }: Props & GraphParts) {
  const move = review.moves[ply - 1];
  return (
    <div className={`graph ${className}`}>
      <div>
        {children}
        <span className="now" style={{ left: `${across(review, ply)}%` }} />
        <input
          type="range"
          aria-label={`${name}: go to a move`}
          aria-valuetext={move ? numbered(move, move.san) : 'The start'}
          min={0}
          max={review.moves.length}
          value={ply}
          onChange={({ target }) => onPick(Number(target.value))}
        />
      </div>
    </div>
  );
}

interface GraphParts {
  name: string;
  className: string;
  children: ReactNode;
}

/** White's chances over the game. Inaccuracies get no dot: they would bury the errors that matter. */
export function EvalGraph(props: Props) {
  const { review } = props;
  const shares = [
    winPercent(review.start.eval ?? { cp: 0 }),
    ...review.moves.map((move) => (move.eval ? winPercent(move.eval) : move.color === 'white' ? 100 : 0)),
  ];
  const down = (ply: number) => 100 - (shares[ply] ?? 50);
  const spot = (ply: number) => ({ left: `${across(review, ply)}%`, top: `clamp(9px, ${down(ply)}%, 100% - 9px)` });
  const deciding = decidingPly(review);
  return (
    <Graph {...props} name="Evaluation graph" className="eval-graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${shares.map((_, ply) => `${across(review, ply)},${down(ply)}`).join(' ')} 100,100`} />
        <path d="M0 50H100" />
      </svg>
      {review.moves.map(
        (move, index) =>
          (move.label === 'mistake' || move.label === 'blunder') && (
            <i
              key={keyOf(move)}
              className={`fill-${move.label}`}
              data-symbol={LABEL_RULES[move.label].symbol}
              style={spot(index + 1)}
            />
          ),
      )}
      {deciding !== undefined && (
        <span className="spot" style={spot(deciding)}>
          <DecidingMark />
        </span>
      )}
    </Graph>
  );
}

/** White's moves rise from the middle and Black's hang from it. Nothing for a game without clocks. */
export function TimeGraph(props: Props) {
  const { review } = props;
  const longest = Math.max(0, ...review.moves.map(({ seconds }) => seconds ?? 0));
  if (longest === 0) return null;
  const width = across(review, 0.9);
  return (
    <div>
      <Graph {...props} name="Time graph" className="time-graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {review.moves.map((move, index) => {
            const height = move.seconds === null ? 0 : 2 + (46 * move.seconds) / longest;
            return (
              <rect
                key={keyOf(move)}
                className={isError(move.label) ? `time-${move.label}` : `time-${move.color}`}
                x={across(review, index + 1) - width / 2}
                y={move.color === 'white' ? 50 - height : 50}
                width={width}
                height={height}
              />
            );
          })}
        </svg>
      </Graph>
      <p className="quiet caption">Time per move, White above. The longest took {timeSpent(longest)}.</p>
    </div>
  );
}
