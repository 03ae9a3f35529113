import { Link } from 'wouter';
import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { comparisonsText, currentFirst } from '../../../src/patterns/findings/words.ts';
import { ONLY_ERRORS, RATES_NOTICE } from '../../../src/patterns/grade.ts';
import { answerTo, headlineOf } from '../../../src/patterns/grades/questions.ts';
import { Download } from '../../shared/widgets/Download.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { Loading } from '../../shared/widgets/states.tsx';
import { api } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { FindingCard, FindingParts } from './FindingCard.tsx';
import { GradeCharts, OverallBars } from './GradeCharts.tsx';
import { type Graded, WithSheet } from './WithSheet.tsx';

function Grades({ sheet, notes, report }: Graded & { report: PatternReport }) {
  const { params, filters, toPage } = useParams();
  const answer = answerTo(sheet, report);
  const { headline, meaning } = headlineOf(sheet, answer);
  const [first, ...more] = answer.findings;
  const others = [...currentFirst(report.findings), ...report.strengths].filter(
    (each) => !answer.findings.includes(each),
  );
  const isEven = !first && Object.values(answer.verdicts).includes('even');
  return (
    <>
      <section className="card stack grade-answer" aria-label="The answer">
        <h2 className="headline" aria-live="polite">
          {headline}
        </h2>
        {first ? (
          <FindingParts finding={first} report={report} more={meaning} />
        ) : (
          <>
            <OverallBars sheet={sheet} />
            <p>{meaning}</p>
          </>
        )}
        {isEven && (
          <div className="row">
            <Link className="button primary" href={toPage('/insights/losses')}>
              See what causes them
            </Link>
          </div>
        )}
        {report.cautions.map((caution) => (
          <p key={caution} className="quiet" role="note">
            {caution}
          </p>
        ))}
      </section>
      {more.map((finding) => (
        <FindingCard key={finding.id} finding={finding} report={report} />
      ))}
      <GradeCharts sheet={sheet} answer={answer} />
      <div className="card rows">
        <RowLink
          href={toPage('/insights/tables', { grade: params.grade })}
          title="Tables and heat map"
          note="Every opening, phase and time control"
        />
      </div>
      {others.length > 0 && (
        <section className="stack">
          <h2>Other patterns that are more than luck</h2>
          <div className="columns">
            {others.map((finding) => (
              <FindingCard key={finding.id} finding={finding} report={report} />
            ))}
          </div>
        </section>
      )}
      <Fold name="method" className="card" summary="How is this counted?">
        <div className="stack method">
          {report.comparisons > 0 && <p>{comparisonsText(report)}</p>}
          <p>
            An opening or a colour is held against the player's other games. A move number is held against the
            opponents, since everybody errs more as a game goes on.
          </p>
          <p>
            {RATES_NOTICE} {sheet.scale === 'lichess' && ONLY_ERRORS}
          </p>
          <p className="quiet">
            Scored by {sheet.evaluator}, on the {sheet.scale} scale.{' '}
            {[...new Set([...notes, ...report.notes])].join(' ')}
          </p>
        </div>
      </Fold>
      <div className="row">
        <Download file={() => api.report.$get({ query: filters })}>Download report</Download>
      </div>
    </>
  );
}

export const GradesPage = () => (
  <Page filters>
    <WithSheet>
      {({ report, ...graded }) =>
        report ? <Grades {...graded} report={report} /> : <Loading>Looking for patterns…</Loading>
      }
    </WithSheet>
  </Page>
);
