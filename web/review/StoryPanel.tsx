import { Link } from 'wouter';
import type { Review } from '../../src/explain/review.ts';
import { count } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';
import { MomentList } from './MomentList.tsx';
import { Action, Panel } from './Panel.tsx';
import { openingOf } from './place.ts';
import type { Cursor } from './use-cursor.ts';

export function StoryPanel({ review, cursor }: { review: Review; cursor: Cursor }) {
  const { text, moments } = review.story;
  return (
    <Panel
      heading={<h2>The story of the game</h2>}
      text={text}
      actions={
        moments.length > 0 ? (
          <Action isMain act={() => cursor.go(openingOf(review, 0))}>
            {moments.length === 1 ? 'Try the key moment' : `Try the ${count(moments.length, 'key moment')}`}
          </Action>
        ) : (
          cursor.forward && (
            <Action isMain act={cursor.forward}>
              Step through the game
            </Action>
          )
        )
      }
    >
      <MomentList review={review} cursor={cursor} isTold={false} />
    </Panel>
  );
}

interface FinishProps {
  id: string;
  review: Review;
  cursor: Cursor;
  hasErrors: boolean;
}

/** What a coach would say of the player's most important error. */
function adviceFor({ story: { moments } }: Review): string | undefined {
  const [advice] = moments
    .toSorted((a, b) => Number(b.deciding) - Number(a.deciding))
    .flatMap((moment) => moment.advice ?? []);
  return advice && `For next time: ${advice}`;
}

export function FinishPanel({ id, review, cursor, hasErrors }: FinishProps) {
  const { to } = useParams();
  return (
    <Panel
      heading={<h2>Those were the key moments</h2>}
      text={
        hasErrors
          ? `${adviceFor(review) ?? ''} Retry the errors of this game, and each comes back in training until you know it.`
          : 'There is no error to practise from this game.'
      }
      actions={
        <>
          <Link className="button primary" href={hasErrors ? to('/train', { game: id }) : to('/games')}>
            {hasErrors ? 'Retry my mistakes' : 'Choose another game'}
          </Link>
          <Action act={() => cursor.goTo(0)}>Back to the story</Action>
        </>
      }
    >
      <MomentList review={review} cursor={cursor} isTold />
    </Panel>
  );
}
