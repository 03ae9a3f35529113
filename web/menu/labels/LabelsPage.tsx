import { ASSESSMENTS, SCORE_CAP } from '../../../src/chess/score.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import { LICHESS_DROPS } from '../../../src/grading/lichess-scale.ts';
import { DECIDED_CP, SHORT_MATE } from '../../../src/grading/loss.ts';
import { capitalise, listOf } from '../../../src/wording.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { useStatus } from '../../shell/api.ts';
import { CentipawnRules, LichessRules, range } from './ScaleRules.tsx';

type OnScale = { isLichess: boolean };

const Labels = ({ isLichess }: OnScale) => (
  <section className="card stack">
    {isLichess ? <LichessRules /> : <CentipawnRules />}
    <p>
      Once one side is {DECIDED_CP} centipawns ahead both before and after a move, the game is decided. The move keeps
      its label, but findings and training leave it out.
    </p>
  </section>
);

const Scores = ({ isLichess }: OnScale) => (
  <section className="card stack">
    <h2>Reading a score</h2>
    <p>
      Scores are in pawns, from White's side: +0.35 favours White and -1.20 Black. #4 means that White mates in four,
      and #-2 that Black mates in two. For losses, scores are capped at {SCORE_CAP} centipawns.
      {!isLichess && ` Giving up or allowing a mate in ${SHORT_MATE} or fewer is always an error.`}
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

export function LabelsPage() {
  const isLichess = useStatus().data?.settings.scale === 'lichess';
  return (
    <Page narrow title="What the labels mean" under="/">
      <Labels isLichess={isLichess} />
      <Scores isLichess={isLichess} />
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
          scores, so a move near the line between two labels can change when you analyse deeper. Pawnprint spends its
          time on those moves, and marks the ones that stay close.
        </p>
        <h2>Why other sites' figures differ</h2>
        <p>
          They use other engines, depths and formulas.{' '}
          {isLichess
            ? "With Lichess's scale chosen in Settings, its formulas are used here on this engine's scores."
            : `Lichess labels a move by the drop in winning chances, with errors from ${listOf(Object.values(LICHESS_DROPS).map(String))} points, and so forgives more once a game is lopsided. Choose its scale in Settings to compare.`}{' '}
          Chess.com does not publish its formula.
        </p>
      </section>
    </Page>
  );
}
