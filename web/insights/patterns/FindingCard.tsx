import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import type { BothSides, CountedRate, Finding } from '../../../src/patterns/findings/findings.ts';
import { comparisonsText, recencyText, statisticsText } from '../../../src/patterns/findings/words.ts';
import { count, figure, finePercent, uncapitalise } from '../../../src/wording.ts';
import { Thumbnail } from '../../shared/board/Thumbnail.tsx';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { Count, ListLink, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { useParams } from '../../shell/params.ts';

/** The rates that a finding's sentence quotes, each with the count that gives it. */
function FindingBars({ finding, person }: { finding: Finding; person: Person }) {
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

export function FindingCard({ finding, report }: { finding: Finding; report: PatternReport }) {
  const { filters } = useParams();
  const { list, grade, overlap } = finding;
  const isWeakness = finding.ratio > 1;
  const hasFaded = finding.recent === 'faded';
  return (
    <article className={isWeakness ? 'card finding' : 'card'}>
      <div className="stack">
        <h3>
          {isWeakness ? (finding.rate < finding.opponentsRate ? 'More than expected:' : 'Too many') : 'Few'}{' '}
          {uncapitalise(finding.title)}
        </h3>
        <p>
          {finding.summary}{' '}
          {overlap && (
            <ListLink list={overlap.list} under={filters}>
              See those {figure(overlap.count)}
            </ListLink>
          )}
        </p>
        <FindingBars finding={finding} person={personOf(report)} />
        <p>{recencyText(finding)}.</p>
        <div className="row">
          {isWeakness && (
            <PracticeLink className={hasFaded ? 'button' : 'button primary'} list={list} under={filters}>
              Practise this
            </PracticeLink>
          )}
          {finding.count > 0 && (
            <ListLink className="button" list={list} under={filters}>
              See the {count(finding.count, grade)}
            </ListLink>
          )}
          {isWeakness && !hasFaded && <GoalButton id={finding.goalId} goals={report.goals} under={filters} />}
        </div>
        <Fold name={finding.id.replaceAll(',', '')} className="quiet" summary="How sure is this?">
          <p>
            It rests on {count(finding.games, 'game')}. {statisticsText(finding).join('. ')}. {comparisonsText(report)}
          </p>
        </Fold>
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
