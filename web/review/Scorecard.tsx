import { COLORS } from 'chessops/types';
import type { Color } from '../../src/chess/game.ts';
import type { Review } from '../../src/explain/review.ts';
import { ERROR_LABELS, LABEL_RULES, labelsOn } from '../../src/grading/labels.ts';
import { capitalise, count, oneDecimal } from '../../src/wording.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';

function accuracySum({ moves, counts, accuracy }: Review, color: Color): string {
  const terms = ERROR_LABELS.flatMap((label) =>
    counts[color][label] ? [`${counts[color][label]} × ${LABEL_RULES[label].penalty}`] : [],
  );
  const played = moves.filter((move) => move.color === color).length;
  return played === 0
    ? 'no moves'
    : `100 − (${terms.join(' + ') || 0}) ÷ ${count(played, 'move')} = ${oneDecimal(accuracy[color])}`;
}

export function Scorecard({ review }: { review: Review }) {
  const labels = labelsOn(review.scale);
  return (
    <section className="card scorecard" aria-label="Accuracy">
      <table>
        <thead>
          <tr>
            <th>
              <span className="unseen">Side</span>
            </th>
            <th>Accuracy</th>
            <th>
              <abbr title="Average centipawn loss">ACPL</abbr>
            </th>
            {labels.map((label) => (
              <th key={label}>
                <LabelTag label={label} short />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {COLORS.map((color) => (
            <tr key={color}>
              <th scope="row">{capitalise(color)}</th>
              <td>
                <b>{oneDecimal(review.accuracy[color])}</b>
              </td>
              <td>{review.acpl[color]?.toFixed(0) ?? '–'}</td>
              {labels.map((label) => (
                <td key={label}>{review.counts[color][label]}</td>
              ))}
            </tr>
          ))}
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
