import { accuracyOf, ERROR_LABELS, LABEL_RULES, LABELS } from '../../../src/grading/labels.ts';
import { LICHESS_DROPS } from '../../../src/grading/lichess-scale.ts';
import { oneDecimal } from '../../../src/wording.ts';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';

export const range = (from: number, next: number | undefined) =>
  next === undefined ? `${from} or more` : `${from} to ${next - 1}`;

const withTwoBlunders = (moves: number) =>
  oneDecimal(accuracyOf(Array.from({ length: moves }, (_, index) => (index < 2 ? LABEL_RULES.blunder.penalty : 0))));

export const CentipawnRules = () => (
  <>
    <h2>Five labels</h2>
    <p>
      A move is scored by what it loses against the engine's best line, in centipawns. A hundred centipawns are about
      one pawn.
    </p>
    <table className="label-rules">
      <thead>
        <tr>
          <th>Label</th>
          <th>Loss</th>
          <th>Penalty</th>
        </tr>
      </thead>
      <tbody>
        {LABELS.map((label, index) => {
          const [{ from, penalty, meaning }, next] = [LABEL_RULES[label], LABELS[index + 1]];
          return (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
                <p className="quiet">{meaning}</p>
              </th>
              <td>{range(from, next && LABEL_RULES[next].from)}</td>
              <td>{penalty}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
    <h2>Accuracy</h2>
    <p>
      Accuracy is 100 less your average penalty. Two blunders in 20 moves give {withTwoBlunders(20)}, and in 80 moves{' '}
      {withTwoBlunders(80)}. ACPL is your average loss in centipawns.
    </p>
  </>
);

export const LichessRules = () => (
  <>
    <h2>Three labels, on Lichess's scale</h2>
    <p>
      The engine's score is turned into winning chances, from 0 to 100. A move is labelled by how many points it drops
      them. Other moves have no label.
    </p>
    <table className="label-rules">
      <thead>
        <tr>
          <th>Label</th>
          <th>Drop in winning chances</th>
        </tr>
      </thead>
      <tbody>
        {ERROR_LABELS.map((label, index) => {
          const [from, next] = [LICHESS_DROPS[label], ERROR_LABELS[index + 1]];
          return (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              <td>{next ? `${from} to under ${LICHESS_DROPS[next]}` : `${from} or more`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
    <p>
      Giving up or allowing a forced mate is a blunder. It is only a mistake or an inaccuracy where the same side is far
      ahead without the mate too.
    </p>
    <h2>Accuracy</h2>
    <p>
      A move's accuracy is 100 if it drops nothing, and falls as the drop grows. A game's accuracy is an average in
      which the worst moves, and those where the chances swing, count for more. ACPL is your average loss in centipawns.
    </p>
  </>
);
