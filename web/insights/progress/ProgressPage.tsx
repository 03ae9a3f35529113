import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { toWorkOn } from '../../../src/coaching/profile/next-level.ts';
import { personOf } from '../../../src/explain/person.ts';
import { count } from '../../../src/wording.ts';
import { useGoals } from '../../shared/coaching/GoalButton.tsx';
import { OnceCounted, useCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Choice } from '../../shared/widgets/Field.tsx';
import { filtersInWords } from '../../shared/widgets/filter-words.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { useParams } from '../../shell/params.ts';
import { useProfile } from '../profile/WithProfile.tsx';
import { GoalsSection } from './GoalsSection.tsx';
import { Shifts } from './Shifts.tsx';

const PeriodChart = lazy(() => import('./PeriodChart.tsx'));

const SkillChart = lazy(() => import('./SkillChart.tsx'));

const MEASURES = [
  ['rating', 'Rating'],
  ['score', 'Results'],
  ['accuracy', 'Accuracy'],
  ['skills', 'Skills'],
] as const;

/** It opens on the skill that is most worth working on. */
function Skills({ coaching }: { coaching: PlayerCoaching }) {
  const { params, change } = useParams();
  const { data: profile, error } = useProfile();
  const id = params.skill ?? (profile && toWorkOn(profile)[0]?.id);
  const skill = profile?.skills.find((each) => each.id === id) ?? profile?.skills[0];
  if (!profile || !skill) return <ErrorNote error={error} />;
  return (
    <div className="stack">
      <Choice
        label="Skill"
        options={profile.skills.map(({ id, title }) => [id, title] as const)}
        value={skill.id}
        onChange={(chosen) => change({ skill: chosen })}
      />
      <SkillChart skill={skill} periods={coaching.progress.periods} who={personOf(coaching).You} />
      <p>
        {skill.summary} {skill.lately?.summary}
      </p>
    </div>
  );
}

function OverTime({ coaching }: { coaching: PlayerCoaching }) {
  const { params, change } = useParams();
  const { progress, notes } = coaching;
  const offered = MEASURES.filter(
    ([name]) => progress.periods.filter((period) => name === 'skills' || period[name] !== null).length > 1,
  );
  const [measure] = offered.find(([name]) => name === params.chart) ?? offered[0] ?? [];
  return (
    <section className="card stack" aria-label="Over time">
      {measure && (
        <>
          <Switch label="Chart" options={offered} value={measure} onChange={(chart) => change({ chart })} />
          <div className="chart-room">
            <Suspense>
              {measure === 'skills' ? (
                <Skills coaching={coaching} />
              ) : (
                <PeriodChart progress={progress} measure={measure} who={personOf(coaching).You} />
              )}
            </Suspense>
          </div>
          <p>
            {measure === 'rating' &&
              `From ${progress.firstRating} to ${progress.periods.findLast(({ rating }) => rating)?.rating}. `}
            <span className="quiet">Each step of the line is about {count(progress.periodGames, 'game')}.</span>
          </p>
        </>
      )}
      {measure !== 'skills' && (
        <>
          <div>
            <h2>Has anything changed lately?</h2>
            <p>{progress.summary}</p>
          </div>
          <Shifts progress={progress} notes={notes} />
        </>
      )}
    </section>
  );
}

/** Goals take no filters, which would choose the evidence. The rest of the page does. */
export function ProgressPage() {
  const { params, filters } = useParams();
  const read = useGoals();
  const isFiltered = filtersInWords({ ...filters, computers: undefined }).length > 0;
  // Either would push the other down if it came late, so neither shows before both are there.
  const coaching = useCoaching();
  const isReady = [coaching, read].every((each) => each.error || (each.data && !each.isPlaceholderData));
  const goals = read.data && <GoalsSection {...read.data} isFiltered={isFiltered} />;
  // A link that speaks of goals opens on them.
  const opensOnGoals = params.open === 'goals';
  return (
    <Page filters>
      <ErrorNote error={read.error} />
      {isReady ? (
        <>
          {opensOnGoals && goals}
          {/* A second reader would ask again as it appeared, and so clear the refusal that it was shown for. */}
          <OnceCounted read={coaching}>{(counted) => <OverTime coaching={counted} />}</OnceCounted>
          {!opensOnGoals && goals}
        </>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
