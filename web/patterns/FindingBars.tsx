import type { BothSides, CountedRate } from '../../src/patterns/finding-counts.ts';
import type { Finding } from '../../src/patterns/findings.ts';
import type { Person } from '../../src/patterns/person.ts';
import { figure, finePercent } from '../../src/wording.ts';
import { Count } from '../coaching/ListLink.tsx';
import { useParams } from '../shell/params.ts';

/** The rates that a finding's sentence quotes, each with the count that gives it. */
export function FindingBars({ finding, person }: { finding: Finding; person: Person }) {
  const { filters } = useParams();
  const { there, elsewhere } = finding.counted;
  const places = elsewhere ? [there, elsewhere] : [there];
  const longest = Math.max(...places.flatMap(({ own, opponents }) => [own.rate, opponents.rate]));
  const tone = finding.ratio > 1 ? 'weak' : 'strong';
  const bar = (name: string, counted: CountedRate) => (
    <div className="rate">
      <span>{name}</span>
      <div>
        <i
          className={counted === there.own ? tone : undefined}
          style={{ width: `${(100 * counted.rate) / longest}%` }}
        />
      </div>
      <b>{finePercent(counted.rate)}</b>
      <small>
        <Count of={counted} under={filters} /> of {figure(counted.moves)}
      </small>
    </div>
  );
  const place = ({ title, own, opponents }: BothSides) => (
    <div key={title}>
      <p className="quiet">{title}</p>
      {bar(person.You, own)}
      {bar('Opponents', opponents)}
    </div>
  );
  return <div className="finding-bars">{places.map(place)}</div>;
}
