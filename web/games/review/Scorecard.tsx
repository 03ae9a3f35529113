import { COLORS } from 'chessops/types';
import type { ReactNode } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import type { Review } from '../../../src/explain/review.ts';
import { ERROR_LABELS, LABEL_RULES, labelsOn } from '../../../src/grading/labels.ts';
import { capitalise, count, oneDecimal } from '../../../src/wording.ts';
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

function Row({ name, valueFor }: { name: ReactNode; valueFor: (color: Color) => ReactNode }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      {COLORS.map((color) => (
        <td key={color}>{valueFor(color)}</td>
      ))}
    </tr>
  );
}

export function Scorecard({ review }: { review: Review }) {
  return (
    <section className="scorecard" aria-label="Accuracy">
      <table>
        <thead>
          <tr>
            <td />
            {COLORS.map((color) => (
              <th key={color} scope="col">
                {capitalise(color)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labelsOn(review.scale).map((label) => (
            <Row key={label} name={<LabelTag label={label} />} valueFor={(color) => review.counts[color][label]} />
          ))}
          <Row name="Average centipawn loss" valueFor={(color) => review.acpl[color]?.toFixed(0) ?? '–'} />
          <Row name="Accuracy" valueFor={(color) => <b>{oneDecimal(review.accuracy[color])}</b>} />
        </tbody>
      </table>
      {review.scale === 'centipawn' ? (
        COLORS.map((color) => (
          <p key={color} className="quiet">
            {capitalise(color)}: {accuracySum(review, color)}
          </p>
        ))
      ) : (
        <p className="quiet">On Lichess's scale, from the changes in winning chances.</p>
      )}
    </section>
  );
}
