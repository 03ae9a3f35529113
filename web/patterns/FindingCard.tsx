import { Link } from 'wouter';
import { evidenceText } from '../../src/patterns/evidence-text.ts';
import type { Finding } from '../../src/patterns/findings.ts';
import { type Person, personOf } from '../../src/patterns/person.ts';
import type { PatternReport } from '../../src/patterns/report.ts';
import { finePercent } from '../../src/wording.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { GoalButton } from '../coaching/GoalButton.tsx';
import { refsOf, useParams } from '../shell/params.ts';

function RateBars({ finding, person }: { finding: Finding; person: Person }) {
  const { rate, comparisonRate, opponentsRate, interval, dimension, ratio } = finding;
  const share = (value: number) => `${(100 * value) / Math.max(interval[1], comparisonRate, opponentsRate)}%`;
  const bar = (name: string, value: number, kind?: string) => (
    <div className="rate">
      <span>{name}</span>
      <div>
        <i className={kind} style={{ width: share(value) }} />
        {kind && (
          <u title="95% interval" style={{ left: share(interval[0]), width: share(interval[1] - interval[0]) }} />
        )}
      </div>
      <b>{finePercent(value)}</b>
    </div>
  );
  return (
    <div>
      {bar(person.You, rate, ratio > 1 ? 'weak' : 'strong')}
      {dimension !== 'motif' && bar(`Expected of ${person.own === 'your' ? 'you' : 'them'}`, comparisonRate)}
      {bar('Opponents', opponentsRate)}
    </div>
  );
}

export function FindingCard({ finding, report }: { finding: Finding; report: PatternReport }) {
  const { filters, to } = useParams();
  const isWeakness = finding.ratio > 1;
  const hasFaded = finding.recent === 'faded';
  const refs = refsOf(finding.instances);
  return (
    <article className={isWeakness ? 'card finding' : 'card'}>
      <div className="stack">
        <h3>{finding.summary}</h3>
        <RateBars finding={finding} person={personOf(report)} />
        <p className="quiet">{evidenceText(finding).join('. ')}.</p>
        {isWeakness && (
          <div className="row">
            <Link className={hasFaded ? 'button' : 'button primary'} href={to('/train', { refs })}>
              Practise this
            </Link>
            <Link className="button" href={to('/moves', { ...filters, finding: finding.id, refs })}>
              See the moves
            </Link>
            {!hasFaded && <GoalButton id={finding.goalId} goals={report.goals} under={filters} />}
          </div>
        )}
      </div>
      {isWeakness && (
        <div className="examples">
          {finding.examples.map((move) => (
            <Thumbnail key={move.gameId} move={move} />
          ))}
        </div>
      )}
    </article>
  );
}
