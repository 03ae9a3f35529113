import { ASSESSMENTS, SCORE_CAP } from '../../src/chess/score.ts';
import { MARKS } from '../../src/explain/marks.ts';
import { accuracyOf, LABEL_RULES, LABELS } from '../../src/grading/labels.ts';
import { LICHESS_DROPS } from '../../src/grading/lichess-scale.ts';
import { DECIDED_CP, SHORT_MATE } from '../../src/grading/loss.ts';
import { capitalise, listOf, oneDecimal } from '../../src/wording.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';
import { Page } from '../widgets/states.tsx';

const range = (from: number, next: number | undefined) =>
  next === undefined ? `${from} or more` : `${from} to ${next - 1}`;

const withTwoBlunders = (moves: number) =>
  oneDecimal(accuracyOf(Array.from({ length: moves }, (_, index) => (index < 2 ? LABEL_RULES.blunder.penalty : 0))));

const Labels = () => (
  <section className="card stack">
    <h2>Five labels</h2>
    <p>
      A move is scored by what it loses against the engine's best line, in centipawns. A hundred centipawns are about
      one pawn.
    </p>
    <table>
      <thead>
        <tr>
          <th>Label</th>
          <th>Loss</th>
          <th>Penalty</th>
          <th className="text wide-only">Meaning</th>
        </tr>
      </thead>
      <tbody>
        {LABELS.map((label, index) => {
          const [{ from, penalty, meaning }, next] = [LABEL_RULES[label], LABELS[index + 1]];
          return (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              <td>{range(from, next && LABEL_RULES[next].from)}</td>
              <td>{penalty}</td>
              <td className="text wide-only">{meaning}</td>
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
    <p>
      Once one side is {DECIDED_CP} centipawns ahead both before and after a move, the game is decided. The move keeps
      its label, but findings and training leave it out.
    </p>
  </section>
);

const Scores = () => (
  <section className="card stack">
    <h2>Reading a score</h2>
    <p>
      Scores are in pawns, from White's side: +0.35 favours White and -1.20 Black. #4 means that White mates in four,
      and #-2 that Black mates in two. For losses, scores are capped at {SCORE_CAP} centipawns. Giving up or allowing a
      mate in {SHORT_MATE} or fewer is always an error.
    </p>
    <table>
      <thead>
        <tr>
          <th>In words</th>
          <th>Centipawns</th>
        </tr>
      </thead>
      <tbody>
        {ASSESSMENTS.map(({ from, words }, index) => (
          <tr key={words}>
            <th scope="row">{capitalise(words)}</th>
            <td>{range(from, ASSESSMENTS[index + 1]?.from)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);

export const LabelsPage = () => (
  <Page narrow title="What the labels mean">
    <Labels />
    <Scores />
    <section className="card stack">
      <h2>Marks</h2>
      <p>A mark says something more about a move. It changes neither the label nor the accuracy.</p>
      {Object.entries(MARKS).map(([mark, meaning]) => (
        <p key={mark}>
          <span className="chip">{mark}</span> {meaning}
        </p>
      ))}
    </section>
    <section className="card stack">
      <h2>Why depth matters</h2>
      <p>
        Depth is how many half-moves ahead the engine looked. A short search misses deep tactics and gives smaller
        scores, so a move near the line between two labels can change when you analyse deeper. Pawnprint spends its time
        on those moves, and marks the ones that stay close.
      </p>
      <h2>Why other sites' figures differ</h2>
      <p>
        They use other engines, depths and formulas. Lichess labels a move by the drop in winning chances, with errors
        from {listOf(Object.values(LICHESS_DROPS).map(String))} points, and so forgives more once a game is lopsided.
        Choose its scale in Settings to compare. Chess.com does not publish its formula.
      </p>
    </section>
  </Page>
);
