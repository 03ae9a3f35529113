import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { numbered } from '../../src/chess/notation.ts';
import { startPosition } from '../../src/chess/position.ts';
import { describeScore, formatScore } from '../../src/chess/score.ts';
import { MARKS } from '../../src/explain/marks.ts';
import type { Review } from '../../src/explain/review.ts';
import { LineButtons } from '../board/LineButtons.tsx';
import { LabelTag } from '../widgets/LabelTag.tsx';
import type { Cursor } from './use-cursor.ts';

const fenAt = ({ moves, start }: Review, ply: number): string => (moves[ply - 1] ?? start).fen;

/** The engine's line from the position after `ply` moves, in UCI. */
export function bestLineAt(review: Review, ply: number): string[] {
  const position = startPosition(fenAt(review, ply));
  return (review.moves[ply]?.bestLine ?? []).flatMap((san) => {
    const move = parseSan(position, san);
    if (move) position.play(move);
    return move ? [makeUci(move)] : [];
  });
}

export function Assessment({ eval: score, depth, wdl }: Omit<Review['start'], 'fen'>) {
  const chances = wdl?.map((share) => `${Math.round(share / 10)}%`);
  return (
    <p>
      {score ? (
        <>
          <b className="score">{formatScore(score)}</b> {describeScore(score)}
        </>
      ) : (
        <b>Checkmate</b>
      )}{' '}
      <span className="quiet">
        {depth && `· depth ${depth}`}{' '}
        {chances && `· White wins ${chances[0]}, draw ${chances[1]}, Black wins ${chances[2]}`}
      </span>
    </p>
  );
}

function SideLine({ cursor }: { cursor: Cursor }) {
  const { ply, line, step, rootFen } = cursor;
  return (
    <>
      <div className="row spread">
        <h2>Side line</h2>
        <button type="button" onClick={() => cursor.goTo(ply)}>
          Back to the game
        </button>
      </div>
      <LineButtons
        fen={rootFen}
        line={line}
        step={step}
        onPick={(picked) => cursor.enter({ ply, line, step: picked })}
      />
    </>
  );
}

export function MovePanel({ review, cursor }: { review: Review; cursor: Cursor }) {
  if (!cursor.isInGame) return <SideLine cursor={cursor} />;
  const move = review.moves[cursor.ply - 1];
  const isImprovable = move !== undefined && move.best !== null && move.best !== move.san && move.loss > 0;
  const from = isImprovable ? cursor.ply - 1 : cursor.ply;
  const line = bestLineAt(review, from).slice(0, 8);
  return (
    <>
      <div className="row" aria-live="polite">
        <h2>
          {move ? (
            <>
              {numbered(move, move.san)} <LabelTag label={move.label} />
            </>
          ) : (
            'The start'
          )}
        </h2>
        {move && move.loss > 0 && <span className="quiet">loses {move.loss} cp</span>}
        {move?.marks.map((mark) => (
          <span key={mark} className="chip" title={MARKS[mark]}>
            {mark}
          </span>
        ))}
        {move?.decided && (
          <span className="chip" title="Findings and training leave it out">
            already decided
          </span>
        )}
      </div>
      {move?.explanation && <p>{move.explanation.text}</p>}
      <Assessment {...(move ?? review.start)} />
      {line.length > 0 && (
        <p>
          <span className="quiet">{isImprovable ? 'Better' : 'Best from here'}</span>{' '}
          <LineButtons
            fen={fenAt(review, from)}
            line={line}
            onPick={(step) => cursor.enter({ ply: from, line, step })}
          />
        </p>
      )}
    </>
  );
}
