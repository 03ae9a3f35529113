import { Link } from 'wouter';
import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { comparisonsText, currentFirst } from '../../../src/patterns/findings/words.ts';
import { count, oneDecimal } from '../../../src/wording.ts';
import { NothingAnalysed } from '../../shared/coaching/NothingAnalysed.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { Filters } from '../../shared/widgets/Filters.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { ErrorNote, Loading, Page } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { FindingCard } from './FindingCard.tsx';
import { Habits } from './Habits.tsx';

const Cautions = ({ report }: { report: PatternReport }) =>
  report.cautions.map((caution) => (
    <p key={caution} className="finding-caution" role="note">
      {caution}
    </p>
  ));

function Report({ report }: { report: PatternReport }) {
  const { status, verdict, findings, strengths } = report;
  return (
    <>
      {status === 'found' && (
        <section className="stack">
          <div>
            <h2>Where errors gather</h2>
            <p className="quiet">{verdict}</p>
          </div>
          <Cautions report={report} />
          {currentFirst(findings).map((finding) => (
            <FindingCard key={finding.id} finding={finding} report={report} />
          ))}
        </section>
      )}
      <Habits report={report} />
      {status !== 'found' && (
        <section className="stack">
          <h2>Where errors gather</h2>
          <div className="card stack">
            <p>{verdict}</p>
            <Cautions report={report} />
            {report.comparisons > 0 && (
              <Fold name="tried" className="quiet" summary="What was tried?">
                <p>{comparisonsText(report)}</p>
              </Fold>
            )}
          </div>
        </section>
      )}
      {strengths.length > 0 && (
        <section className="stack">
          <h2>Strengths</h2>
          <div className="columns">
            {strengths.map((finding) => (
              <FindingCard key={finding.id} finding={finding} report={report} />
            ))}
          </div>
        </section>
      )}
      <p className="quiet">
        Scored by {report.evaluator}, on the {report.scale} scale. {report.notes.join(' ')}
      </p>
    </>
  );
}

export function PatternsPage() {
  const { filters, toPage } = useParams();
  const { data, error, isPlaceholderData } = useRead(api.patterns, { query: filters });
  const report = data?.report;
  const overall = report?.breakdown.overall;
  const hasGames = report !== undefined && report.games > 0;
  return (
    <Page
      title={report?.player ?? 'Patterns'}
      lead={
        hasGames &&
        overall &&
        `${count(report.games, 'game')} · accuracy ${oneDecimal(overall.accuracy)} · opponents ${oneDecimal(overall.opponentsAccuracy)}`
      }
      actions={
        hasGames && (
          <>
            <Download file={() => api.report.$get({ query: filters })}>Download report</Download>
            <Link className="button primary" href={toPage('/train')}>
              Train
            </Link>
          </>
        )
      }
    >
      <Filters />
      <ErrorNote error={error} />
      {((!report && !error) || isPlaceholderData) && <Loading>Looking for patterns…</Loading>}
      {hasGames && !isPlaceholderData && <Report report={report} />}
      {report?.games === 0 && !isPlaceholderData && <NothingAnalysed />}
    </Page>
  );
}
