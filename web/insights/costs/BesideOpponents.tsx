import type { CountBesideOpponents, CountedShare } from '../../../src/coaching/beside-opponents.ts';
import type { Person } from '../../../src/explain/person.ts';
import { wholePercent } from '../../../src/wording.ts';
import { Bar } from '../../shared/coaching/Bar.tsx';
import { Count } from '../../shared/coaching/ListLink.tsx';
import { useParams } from '../../shell/params.ts';

function Side({ name, part: { count, of }, isFaint }: { name: string; part: CountedShare; isFaint?: boolean }) {
  const { filters } = useParams();
  const share = of.count === 0 ? null : count.count / of.count;
  return (
    <p className="side-count">
      <span className="quiet">{name}</span>
      <span>
        <Count of={count} under={filters} /> of <Count of={of} under={filters} />
      </span>
      <Bar share={share ?? 0} isFaint={isFaint} />
      <b>{share === null ? '–' : wholePercent(share)}</b>
    </p>
  );
}

export const BesideOpponents = ({
  surroundings,
  person,
}: {
  surroundings: readonly CountBesideOpponents[];
  person: Person;
}) => (
  <div className="card surroundings">
    {surroundings.map(({ id, title, meaning, own, opponents }) => (
      <article key={id}>
        <h3>{title}</h3>
        <Side name={person.You} part={own} />
        <Side name="Opponents" part={opponents} isFaint />
        <p className="quiet">{meaning}</p>
      </article>
    ))}
  </div>
);
