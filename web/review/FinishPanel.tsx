import { Link } from 'wouter';
import type { Review } from '../../src/explain/review.ts';
import { capitalise, count } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';
import { MomentList } from './MomentList.tsx';
import { Action, Panel } from './Panel.tsx';
import type { Cursor } from './use-cursor.ts';
import type { Sides } from './use-sides.ts';

function tallyOf({ story }: Review, solved: readonly number[]): string {
  const tasks = story.moments.filter(({ task }) => task);
  const found = tasks.filter(({ ply }) => solved.includes(ply));
  if (tasks.length === 0) return 'That was the game';
  return `You found ${found.length} of ${count(tasks.length, 'answer')}`;
}

/** One tip is enough: the deciding moment's, if it has one. */
function adviceFor({ story: { moments, side } }: Review, isMine: boolean): string | undefined {
  const [advice] = moments
    .toSorted((a, b) => Number(b.deciding) - Number(a.deciding))
    .flatMap((moment) => moment.advice ?? []);
  return advice && (isMine ? `For next time: ${advice}` : `A coach would tell ${capitalise(side)}: “${advice}”`);
}

export function FinishPanel({
  review,
  cursor,
  sides: { isMine, retry },
}: {
  review: Review;
  cursor: Cursor;
  sides: Sides;
}) {
  const { to } = useParams();
  const next = retry ?? { name: 'Choose another game', href: to('/games') };
  const practice = retry
    ? 'Each mistake that you retry comes back in training until you know it.'
    : 'There is no clear mistake to practise from this game.';
  return (
    <Panel
      heading={<h2>{tallyOf(review, cursor.place.walk?.solved ?? [])}</h2>}
      text={[adviceFor(review, isMine), practice].filter(Boolean).join(' ')}
      actions={
        <>
          <Link className="button primary" href={next.href}>
            {next.name}
          </Link>
          <Action act={cursor.toStory}>Back to the story</Action>
        </>
      }
    >
      <MomentList review={review} cursor={cursor} isTold />
    </Panel>
  );
}
