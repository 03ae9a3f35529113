import { opposite } from 'chessops/util';
import type { ReactNode } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import { sideAsPerson } from '../../../src/explain/person.ts';
import type { Review } from '../../../src/explain/review.ts';
import { ERROR_LABELS, LABEL_RULES, labelsOn } from '../../../src/grading/labels.ts';
import { count, listOf, oneDecimal } from '../../../src/wording.ts';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';

function accuracySum({ moves, counts, accuracy }: Review, color: Color): string {
  const terms = ERROR_LABELS.flatMap((label) =>
    counts[color][label] ? [`${counts[color][label]} × ${LABEL_RULES[label].penalty}`] : [],
  );
  const played = moves.filter((move) => move.color === color).length;
  return played === 0
    ? 'no moves'
    : `100 − (${terms.join(' + ') || 0}) ÷ ${count(played, 'move')} = ${oneDecimal(accuracy[color])}`;
}

const PENALTIES = listOf(ERROR_LABELS.map((label) => `${LABEL_RULES[label].penalty} for each ${label}`));

/** How many moves of each label the two players made, with the one whose story it is first. */
export function Scorecard({ review }: { review: Review }) {
  const { side, isReader } = review.story;
  const sides = [side, opposite(side)];
  const nameOf = (color: Color) =>
    isReader && color !== side ? 'Opponent' : sideAsPerson(color, isReader ? side : null).You;
  const row = (key: string, name: ReactNode, valueFor: (color: Color) => ReactNode) => (
    <tr key={key} className={key}>
      <th scope="row">{name}</th>
      {sides.map((color) => (
        <td key={color}>{valueFor(color)}</td>
      ))}
    </tr>
  );
  return (
    <section className="card scorecard" aria-label="Summary">
      <table>
        <thead>
          <tr>
            <td />
            {sides.map((color) => (
              <th key={color} scope="col">
                <i className={`side ${color}`} />
                {nameOf(color)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row('overall', 'Accuracy', (color) => oneDecimal(review.accuracy[color]))}
          {labelsOn(review.scale).map((label) =>
            row(label, <LabelTag label={label} />, (color) => review.counts[color][label]),
          )}
        </tbody>
      </table>
      <Fold name="accuracy" summary="How accuracy is worked out">
        <div className="stack">
          {review.scale === 'centipawn' ? (
            <>
              <p>Add up {PENALTIES}. Divide by the number of moves, and take that from 100.</p>
              {sides.map((color) => (
                <p key={color}>
                  <b>{nameOf(color)}:</b> {accuracySum(review, color)}
                </p>
              ))}
            </>
          ) : (
            <p>On Lichess's scale, from the changes in winning chances.</p>
          )}
          <p className="quiet">
            Average loss a move, in centipawns:{' '}
            {sides.map((color) => `${nameOf(color)} ${review.acpl[color]?.toFixed(0) ?? '–'}`).join(', ')}
          </p>
        </div>
      </Fold>
    </section>
  );
}
