import { opposite } from 'chessops/util';
import { Link } from 'wouter';
import type { Color } from '../../../src/chess/game.ts';
import { isError } from '../../../src/grading/labels.ts';
import { treeListId } from '../../../src/openings/list-ids.ts';
import { advisedMeeting, type Meeting, type Who } from '../../../src/openings/prepare/meetings.ts';
import type { ColorPlan, Preparation } from '../../../src/openings/prepare/preparation.ts';
import { lineInWords } from '../../../src/openings/words.ts';
import { capitalise, count, figure } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { arrow } from '../../shared/board/shapes.ts';
import { CheckSign, useChecking } from '../../shared/coaching/Checked.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import type { Params } from '../../shell/params.ts';
import { endOf, ucisOf } from '../line.ts';
import { editPath, GamesLink, treePath } from '../links.tsx';
import { Outline } from './Outline.tsx';
import { TargetCard } from './TargetCard.tsx';

const SIDES = [
  ['player', 'Your'],
  ['opponent', 'Their'],
] as const;

interface MeetingCardProps {
  meeting: Meeting;
  opponent: string;
  /** The player's. */
  color: Color;
  under: Record<Who, Params>;
}

function MeetingCard({ meeting, opponent, color, under }: MeetingCardProps) {
  const { ref, state, advice } = useChecking(meeting.errors.map(({ example }) => example));
  const { line, fen, list, parting, unanswered } = meeting;
  const shapes = arrow(parting?.label && isError(parting.label) ? 'played' : 'usual', parting?.uci);
  return (
    <article ref={ref} className="card tree-card">
      <div>
        <Board small {...endOf(ucisOf(line))} orientation={color} shapes={shapes} />
      </div>
      <header>
        <h3>
          <Prose>{lineInWords(line) || 'From the first move'}</Prose>
        </h3>
        <p className="quiet">{meeting.opening}</p>
      </header>
      <div className="stack">
        <p>
          <Prose>{advisedMeeting(meeting, advice, opponent).summary}</Prose>
          <CheckSign state={state} />
        </p>
        {unanswered !== null && (
          <p>
            <Link
              className="button"
              href={editPath([...line, parting?.san ?? ''].slice(0, unanswered + 1), under.player)}
            >
              Add an answer
            </Link>
          </p>
        )}
        <div>
          {SIDES.map(([who, Whose]) => (
            <p key={who} className="row tree-links">
              <Link href={treePath(line, under[who])}>{Whose} tree</Link>
              <GamesLink games={meeting[who].games} list={list} under={under[who]}>
                {Whose} {count(meeting[who].games, 'game')}
              </GamesLink>
              {parting?.by === who && (
                <GamesLink games={parting.games} list={treeListId(fen, parting.uci)} under={under[who]}>
                  {parting.games} with {parting.san}
                </GamesLink>
              )}
            </p>
          ))}
        </div>
      </div>
    </article>
  );
}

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
              ? `The likeliest lines first, going by your repertoire, and where it has no move, by your newest games as ${capitalise(color)}, up to ${figure(ownLast)} of them. An arrow is the move that the other has not met.`
              : `You have no games as ${capitalise(color)} to set beside theirs.`}
          </p>
          <div className="tree-cards">
            {meetings.map((meeting) => (
              <MeetingCard
                key={meeting.fen}
                meeting={meeting}
                opponent={opponent}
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
