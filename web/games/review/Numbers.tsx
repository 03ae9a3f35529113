import { numbered } from '../../../src/chess/notation.ts';
import { formatScore } from '../../../src/chess/score.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import type { Review } from '../../../src/explain/review.ts';
import { isError } from '../../../src/grading/labels.ts';
import { LineButtons } from '../../shared/board/LineButtons.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Assessment } from './Assessment.tsx';
import { bestLineFrom, stateAt } from './lines.ts';
import { isSolving } from './place.ts';
import type { Cursor } from './use-cursor.ts';

function MoveNumbers({ review, cursor }: { review: Review; cursor: Cursor }) {
  const { ply } = cursor.place;
  const [move, moves] = [review.moves[ply - 1], bestLineFrom(review, ply)];
  return (
    <div>
      <p>
        <b>{move ? `After ${numbered(move, move.san)}` : 'At the start'}</b>
        {move && move.loss > 0 && `, which loses ${move.loss} centipawns`}
      </p>
      <Assessment {...stateAt(review, ply)} />
      {move?.checkedEval && (
        <p className="quiet">
          Its check searched deeper, and has {formatScore(move.checkedEval.before)} before it and{' '}
          {formatScore(move.checkedEval.after)} after. The bar shows those, and the label and the graph do not.
        </p>
      )}
      {move?.marks.includes('close call') && <p className="quiet">{MARKS['close call']}.</p>}
      {move?.decided && isError(move.label) && (
        <p className="quiet">One side was far ahead both before and after it, so patterns and training leave it out.</p>
      )}
      {moves.length > 0 && (
        <p>
          <span className="quiet">Best from here</span>{' '}
          <LineButtons
            fen={stateAt(review, ply).fen}
            line={moves}
            onPick={(step) => cursor.enter({ kind: 'own', root: ply, moves, step })}
          />
        </p>
      )}
    </div>
  );
}

/** The figures behind the words, for those who ask. */
export function Numbers({ review, cursor }: { review: Review; cursor: Cursor }) {
  return (
    <Fold
      name="numbers"
      className="card numbers"
      summary="The engine's numbers"
      onOpen={(card) => card.scrollIntoView({ block: 'nearest' })}
    >
      <div className="stack">
        {!isSolving(cursor.place) && <MoveNumbers review={review} cursor={cursor} />}
        <p className="quiet">
          {review.effort === 'file' ? 'Scores from the file' : `${review.evaluator}, ${review.effort} effort`}.
        </p>
      </div>
    </Fold>
  );
}
