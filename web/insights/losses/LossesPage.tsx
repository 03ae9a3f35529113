import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../../src/coaching/costs.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import { count, listOf, uncapitalise, wholePercent } from '../../../src/wording.ts';
import { Count } from '../../shared/coaching/ListLink.tsx';
import { WithCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Bars } from '../../shared/widgets/Bars.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { useParams, useShown } from '../../shell/params.ts';
import { BesideOpponents } from './BesideOpponents.tsx';

type Costs = PlayerCoaching['costs'];

function headlineOf({ families, games, dropped }: Costs, { You, Your, have }: Person): string {
  const named = families.filter(({ family }) => family);
  const first = named.filter(({ rank }) => rank === named[0]?.rank).map(({ title }) => uncapitalise(title));
  if (dropped === 0) return `${You} ${have} no loss or draw in these games`;
  if (games < LEAST_COST_GAMES) return `It takes ${LEAST_COST_GAMES} games to say what matters most`;
  if (first.length === 0 || first.length > 2) return 'No one cause is clearly the biggest';
  return `${Your} biggest ${first.length > 1 ? 'problems' : 'problem'}: ${listOf(first)}`;
}

function Causes({ costs, person }: { costs: Costs; person: Person }) {
  const { filters, toPage } = useParams();
  const { families, results } = costs;
  return (
    <section className="card stack causes">
      <h2 className="headline">{headlineOf(costs, person)}</h2>
      {families.length > 0 && (
        <>
          <p className="quiet">
            What decided {person.your} <Count of={results.loss} noun="loss" under={filters} /> and{' '}
            <Count of={results.draw} noun="draw" under={filters} />. Choose a cause for advice and examples.
          </p>
          <Bars
            label="Causes"
            rows={families.map(({ cause, family, title, share, games, rank }) => ({
              name: title,
              note: count(games.length, 'game'),
              value: share,
              figure: wholePercent(share),
              tone: family === null ? 'faint' : rank === 1 ? 'bad' : undefined,
              href: toPage(`/insights/losses/${cause}`),
            }))}
          />
        </>
      )}
    </section>
  );
}

const ClockCharts = lazy(() => import('./ClockCharts.tsx'));

function Losses({ coaching }: { coaching: PlayerCoaching }) {
  const { filters } = useParams();
  const [showsClock] = useShown('clock');
  const [person, { costs, clock, surroundings, notes }] = [personOf(coaching), coaching];
  // Under a filter by result, wins thrown away and the like would be all or nothing.
  const onBoard = surroundings.filter(({ isAboutClock }) => !isAboutClock && !filters.result);
  const onClock = surroundings.filter(({ isAboutClock }) => isAboutClock);
  return (
    <>
      <div className="columns">
        <Causes costs={costs} person={person} />
        {onBoard.length > 0 && (
          <section className="card stack">
            <h2>Compared with {person.your} opponents</h2>
            <BesideOpponents counts={onBoard} person={person} />
          </section>
        )}
      </div>
      {(clock || onClock.length > 0) && (
        <Fold name="clock" className="card" summary="How the clock is used">
          <div className="stack">
            {clock && <p>{clock.summary}</p>}
            <BesideOpponents counts={onClock} person={person} />
            <Suspense>{clock && showsClock && <ClockCharts clock={clock} who={person.You} />}</Suspense>
          </div>
        </Fold>
      )}
      <Fold name="method" className="card" summary="How do we know?">
        <div className="stack method">
          <p>
            Each loss or draw goes to its deciding moment, and so to one cause. That is why the causes add up. A draw
            counts as half a loss. Causes with nearly the same share may be in that order by luck.
          </p>
          <p>
            The deciding moment is the largest fall in the player's chances that was never made good. The ending is a
            candidate too: a flag or a resignation in a position that was not lost, or a draw agreed when winning. Where
            no moment decided a game, or its lines show no cause, none is made up.
          </p>
          <p className="quiet">{notes.join(' ')}</p>
        </div>
      </Fold>
    </>
  );
}

export const LossesPage = () => (
  <Page filters>
    <WithCoaching>{(coaching) => <Losses coaching={coaching} />}</WithCoaching>
  </Page>
);
