import { type PointerEvent, type ReactNode, useState } from 'react';
import { numbered } from '../../../src/chess/notation.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import type { Review } from '../../../src/explain/review.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { isError } from '../../../src/grading/labels.ts';
import { winPercent } from '../../../src/grading/lichess-scale.ts';
import { DecidingMark } from './deciding.tsx';
import { timeSpent } from './time-words.ts';

interface Props {
  review: Review;
  ply: number;
  onPick: (ply: number) => void;
}

/** In hundredths of a graph's width. */
const across = ({ moves }: Review, ply: number): number => (100 * ply) / Math.max(1, moves.length);

const keyOf = ({ number, color }: ReviewedMove): string => `${number}${color}`;

const MOST_NUMBERS = 8;

/** Round move numbers, few enough to read. */
function MoveNumbers({ review }: { review: Review }) {
  const gap = [1, 2, 5, 10, 20].find((each) => review.moves.length / 2 / each <= MOST_NUMBERS) ?? 50;
  return (
    <p className="move-numbers" aria-hidden="true">
      {review.moves.map(
        ({ number, color }, index) =>
          color === 'white' &&
          number % gap === 0 && (
            <span key={number} style={{ left: `${across(review, index + 1)}%` }}>
              {number}
            </span>
          ),
      )}
    </p>
  );
}

/** The slider over a graph takes clicks, drags and keys. */
function Graph({ review, ply, onPick, name, className, onPoint, children }: Props & GraphParts) {
  const move = review.moves[ply - 1];
  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPoint?.(Math.round(((clientX - left) / width) * review.moves.length));
  };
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
          onPointerMove={point}
          onPointerLeave={() => onPoint?.(undefined)}
        />
      </div>
      <MoveNumbers review={review} />
    </div>
  );
}

interface GraphParts {
  name: string;
  className: string;
  /** Told which move the pointer is over. */
  onPoint?: (ply: number | undefined) => void;
  children: ReactNode;
}

const MOST_DOTS = 12;

/** More dots than can be read would bury the errors that matter, so the lesser kinds go first. */
function dottedIn({ moves }: Review): ReviewedMove[] {
  const errors = moves.filter((move) => (move.label === 'mistake' || move.label === 'blunder') && !isCleared(move));
  const undecided = errors.filter(({ decided }) => !decided);
  return (
    [errors, undecided].find(({ length }) => length <= MOST_DOTS) ??
    undecided.filter(({ label }) => label === 'blunder')
  );
}

/** White's chances over the game. */
export function EvalGraph(props: Props) {
  const { review } = props;
  const shares = [
    winPercent(review.start.eval ?? { cp: 0 }),
    ...review.moves.map((move) => (move.eval ? winPercent(move.eval) : move.color === 'white' ? 100 : 0)),
  ];
  const down = (ply: number) => 100 - (shares[ply] ?? 50);
  const spot = (ply: number) => ({ left: `${across(review, ply)}%`, top: `clamp(9px, ${down(ply)}%, 100% - 9px)` });
  return (
    <Graph {...props} name="Evaluation graph" className="eval-graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${shares.map((_, ply) => `${across(review, ply)},${down(ply)}`).join(' ')} 100,100`} />
        <path d="M0 50H100" />
      </svg>
      {dottedIn(review).map((move) => (
        <i key={keyOf(move)} className={`fill-${move.label}`} style={spot(review.moves.indexOf(move) + 1)} />
      ))}
      {review.story.moments.map(({ ply, kind, deciding }) => (
        <span key={`${ply}${kind}`} className="spot" style={spot(ply + 1)}>
          {deciding ? (
            <DecidingMark />
          ) : (
            <b className={`fill-${kind === 'error' ? review.moves[ply]?.label : 'best'}`} />
          )}
        </span>
      ))}
    </Graph>
  );
}

/** White's moves rise from the middle and Black's hang from it. Nothing for a game without clocks. */
export function TimeGraph(props: Props) {
  const { review } = props;
  const [pointed, setPointed] = useState<number>();
  const longest = Math.max(0, ...review.moves.map(({ seconds }) => seconds ?? 0));
  if (longest === 0) return null;
  const width = across(review, 0.9);
  const read = review.moves[(pointed ?? props.ply) - 1];
  return (
    <div>
      <Graph {...props} name="Time graph" className="time-graph" onPoint={setPointed}>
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
      <p className="quiet caption">
        Time per move, White above.{' '}
        {read && read.seconds !== null ? (
          <b>
            {numbered(read, read.san)}: {timeSpent(read.seconds)}
          </b>
        ) : (
          `Longest: ${timeSpent(longest)}`
        )}
      </p>
    </div>
  );
}
