import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import type { ColorPlan, Preparation } from '../../src/patterns/prepare/preparation.ts';
import { capitalise, count, figure } from '../../src/wording.ts';
import { GamesLink, treePath } from '../openings/links.tsx';
import type { Params } from '../shell/params.ts';
import { MeetingCard } from './MeetingCard.tsx';
import { Outline } from './Outline.tsx';
import { TargetCard } from './TargetCard.tsx';

interface Props {
  preparation: Preparation;
  plan: ColorPlan;
  filters: Params;
}

/** For the games in which the opponent has one colour. */
export function Plan({ preparation: { opponent, player, ownLast, analysed }, plan, filters }: Props) {
  const { games, lines, meetings, targets } = plan;
  const color = opposite(plan.color);
  const theirs = { ...filters, player: opponent, color: plan.color };
  const mine = player === null ? null : { player, color, last: ownLast };
  if (games === 0) return <p className="card">{plan.summary}</p>;
  return (
    <>
      <section className="stack">
        <h2>What they play</h2>
        <p>{plan.summary}</p>
        <p className="row tree-links">
          <Link href={treePath([], theirs)}>Their whole tree</Link>
          <GamesLink games={games} list={plan.list} under={theirs}>
            Their {count(games, 'game')}
          </GamesLink>
        </p>
        {lines.length > 0 && <Outline lines={lines} theirs={theirs} />}
      </section>
      {mine && (
        <section className="stack">
          <h2>Where it meets what you play</h2>
          <p className="quiet">
            {meetings.length > 0
              ? `The likeliest lines first, going by your newest games as ${capitalise(color)}, up to ${figure(ownLast)} of them. An arrow is the move that the other has not met.`
              : `You have no games as ${capitalise(color)} to set beside theirs.`}
          </p>
          <div className="tree-cards">
            {meetings.map((meeting) => (
              <MeetingCard
                key={meeting.fen}
                meeting={meeting}
                color={color}
                under={{ player: mine, opponent: theirs }}
              />
            ))}
          </div>
        </section>
      )}
      {analysed > 0 && (
        <section className="stack">
          <h2>Wrong moves, and how to punish them</h2>
          {targets.length === 0 && (
            <p className="quiet">They repeat none in the games analysed, and no early mistake left them worse.</p>
          )}
          <div className="tree-cards">
            {targets.map((target) => (
              <TargetCard key={target.list} {...{ target, color, theirs, mine }} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}
