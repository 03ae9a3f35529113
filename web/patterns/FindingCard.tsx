import { comparisonsText, recencyText, statisticsText } from '../../src/patterns/evidence-text.ts';
import type { Finding } from '../../src/patterns/findings.ts';
import { personOf } from '../../src/patterns/person.ts';
import type { PatternReport } from '../../src/patterns/report.ts';
import { count, figure, uncapitalise } from '../../src/wording.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { GoalButton } from '../coaching/GoalButton.tsx';
import { ListLink, PracticeLink } from '../coaching/ListLink.tsx';
import { useParams } from '../shell/params.ts';
import { Fold } from '../widgets/Fold.tsx';
import { FindingBars } from './FindingBars.tsx';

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
