import { Link, useRoute } from 'wouter';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { type Cost, costCalled } from '../../../src/coaching/costs.ts';
import { personOf } from '../../../src/explain/person.ts';
import { isTopic, wordsOf } from '../../../src/history/causes.ts';
import type { ShownMoment } from '../../../src/history/moments.ts';
import { count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { GoalButton, useGoals } from '../../shared/coaching/GoalButton.tsx';
import { Count, ListLink, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { ArrowsKey, MomentThumbnail } from '../../shared/coaching/MomentThumbnail.tsx';
import { WithCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { Bars } from '../../shared/widgets/Bars.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { useParams } from '../../shell/params.ts';
import { TrendBars } from './TrendBars.tsx';

function Cause({ cost, coaching }: { cost: Cost<ShownMoment>; coaching: PlayerCoaching }) {
  const { filters, toPage } = useParams();
  const goals = useGoals().data?.goals;
  const { cause, summary, advice, drill, list, games, gatherings, opponents, examples } = cost;
  const { costs, progress } = coaching;
  const kinds = costs.causes.filter(({ family }) => family === cause);
  const trend = [...progress.families, ...progress.causes].find((each) => each.cause === cause);
  return (
    <>
      <section className="card stack cause">
        <h2>{summary}</h2>
        <p className="advice">{advice}</p>
        {drill && (
          <p>
            <b>Try this.</b> {drill}
          </p>
        )}
        <div className="row">
          <PracticeLink className="button primary" list={list} under={filters}>
            Practise this
          </PracticeLink>
          {cause !== 'unexplained' && <GoalButton id={cause} goals={goals} under={filters} />}
        </div>
      </section>
      <section className="card stack">
        <div>
          <h2>From {personOf(coaching).your} games</h2>
          <ArrowsKey moments={examples} />
        </div>
        <div className="moments">
          {examples.map((moment) => (
            <MomentThumbnail key={moment.gameId} moment={moment} />
          ))}
        </div>
        {gatherings.map((each) => (
          <FactLine key={each.list} text={each.summary} list={each.list} under={filters} />
        ))}
        <div className="row spread">
          <ListLink className="button" list={list} under={filters}>
            See the {games.length === 1 ? 'game' : count(games.length, 'game')}
          </ListLink>
          <p className="quiet">
            It cost {personOf(coaching).your} opponents <Count of={opponents} noun="game" under={filters} />.
          </p>
        </div>
      </section>
      <div className="columns">
        {kinds.length > 0 && (
          <section className="card stack">
            <h2>How it happened</h2>
            <Bars
              label="Its kinds"
              rows={kinds.map((kind) => ({
                name: kind.title,
                value: kind.games.length,
                figure: count(kind.games.length, 'game'),
                href: toPage(`/insights/losses/${kind.cause}`),
              }))}
            />
          </section>
        )}
        {trend && progress.periods.length > 1 && <TrendBars trend={trend} progress={progress} />}
      </div>
    </>
  );
}

/** One cause, or one family of them. */
export function CausePage() {
  const { toPage } = useParams();
  const cause = useRoute('/insights/losses/:cause')[1]?.cause ?? '';
  const allCauses = (
    <Link className="button primary" href={toPage('/insights/losses')}>
      See all causes
    </Link>
  );
  return (
    <Page
      title={isTopic(cause) ? wordsOf(cause).title : cause === 'unexplained' ? 'No single cause' : 'No such cause'}
      under="/insights/losses"
      filters
    >
      <WithCoaching>
        {(coaching) => {
          const cost = costCalled(cause, coaching.costs);
          if (!cost) return <Empty title="It decided none of these games" action={allCauses} />;
          return <Cause cost={cost} coaching={coaching} />;
        }}
      </WithCoaching>
    </Page>
  );
}
