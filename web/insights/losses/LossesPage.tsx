import { Link } from 'wouter';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { biggestOf, type Cost, LEAST_COST_GAMES, lossesOf } from '../../../src/coaching/costs.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import { count, listOf, uncapitalise, wholePercent } from '../../../src/wording.ts';
import { BesideOpponents } from '../../shared/coaching/BesideOpponents.tsx';
import { Count } from '../../shared/coaching/ListLink.tsx';
import { WithCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Bars } from '../../shared/widgets/Bars.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { useParams } from '../../shell/params.ts';

type Costs = PlayerCoaching['costs'];

function headlineOf(costs: Costs, { You, have }: Person): string {
  const { games, dropped } = costs;
  const first = biggestOf(costs).map(({ title }) => uncapitalise(title));
  if (dropped === 0) return `${You} ${have} no loss or draw in these games`;
  if (games < LEAST_COST_GAMES) return `It takes ${LEAST_COST_GAMES} games to say what matters most`;
  if (first.length === 0 || first.length > 2) return 'No one cause is clearly the biggest';
  return `The commonest ${first.length > 1 ? 'causes' : 'cause'}: ${listOf(first)}`;
}

function gamesInWords(cost: Cost<unknown>): string {
  const [losses, draws] = [lossesOf(cost), cost.games.length - lossesOf(cost)];
  return [losses > 0 && count(losses, 'loss'), draws > 0 && count(draws, 'draw')].filter(Boolean).join(', ');
}

function Causes({ costs, person }: { costs: Costs; person: Person }) {
  const { filters, toPage } = useParams();
  const { families, results } = costs;
  const biggest = biggestOf(costs);
  return (
    <section className="card stack causes">
      <h2 className="headline">{headlineOf(costs, person)}</h2>
      {families.length > 0 && (
        <>
          <p className="quiet">
            What decided {person.your} <Count of={results.loss} noun="loss" under={filters} /> and{' '}
            <Count of={results.draw} noun="draw" under={filters} />. A draw counts half. Choose a cause for advice and
            examples.
          </p>
          <Bars
            label="Causes"
            rows={families.map((cost) => ({
              name: cost.title,
              note: gamesInWords(cost),
              value: cost.share,
              figure: wholePercent(cost.share),
              tone: cost.family === null ? 'faint' : biggest.includes(cost) ? 'bad' : undefined,
              href: toPage(`/insights/losses/${cost.cause}`),
            }))}
          />
          <p className="quiet">
            The same few causes decide most games at any club. What sets {person.you} apart is in the{' '}
            <Link href={toPage('/insights')}>profile</Link>.
          </p>
        </>
      )}
    </section>
  );
}

function Losses({ coaching }: { coaching: PlayerCoaching }) {
  const { filters, toPage } = useParams();
  const [person, { costs, surroundings, notes }] = [personOf(coaching), coaching];
  // Lost positions saved are the opponents' wins thrown away. Under a filter by result, all would be all or nothing.
  const onBoard = surroundings.filter(
    ({ id, isAboutClock }) => !isAboutClock && id !== 'lossesSaved' && !filters.result,
  );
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
      <div className="card rows">
        <RowLink
          href={toPage('/insights/skills/clock')}
          title="How the clock is used"
          note="Flags, long thinks and quick moves"
        />
      </div>
      <Fold name="method" className="card" summary="How do we know?">
        <div className="stack method">
          <p>
            Each loss or draw goes to its deciding moment, and so to one cause. That is why the causes add up. Causes
            with nearly the same share may be in that order by luck.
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
