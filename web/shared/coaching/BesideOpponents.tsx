import type { CountBesideOpponents, CountedShare } from '../../../src/coaching/beside-opponents.ts';
import type { Person } from '../../../src/explain/person.ts';
import { figure, wholePercent } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';
import { type BarRow, Bars } from '../widgets/Bars.tsx';
import { listPath } from './ListLink.tsx';

export function BesideOpponents({ counts, person }: { counts: readonly CountBesideOpponents[]; person: Person }) {
  const { filters } = useParams();
  const rowOf = (name: string, { count, of }: CountedShare): BarRow => ({
    name,
    note: `${figure(count.count)} of ${figure(of.count)}`,
    value: count.count / (of.count || 1),
    figure: of.count === 0 ? '–' : wholePercent(count.count / of.count),
    href: listPath(count, filters),
  });
  return (
    <div className="pairs-of-bars">
      {counts.map(({ id, title, meaning, own, opponents }) => (
        <article key={id}>
          <h3>{title}</h3>
          <p className="quiet">{meaning}</p>
          <Bars
            label={title}
            most={1}
            rows={[rowOf(person.You, own), { ...rowOf('Opponents', opponents), tone: 'faint' }]}
          />
        </article>
      ))}
    </div>
  );
}
