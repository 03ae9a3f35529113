import { Link } from 'wouter';
import type { Review } from '../../src/explain/review.ts';
import { count } from '../../src/wording.ts';
import { MomentList } from './MomentList.tsx';
import { Action, Panel } from './Panel.tsx';
import { openingOf } from './place.ts';
import type { Cursor } from './use-cursor.ts';
import type { Sides } from './use-sides.ts';

export function StoryPanel({ review, cursor, sides: { turnRound } }: { review: Review; cursor: Cursor; sides: Sides }) {
  const { text, moments } = review.story;
  return (
    <Panel
      heading={<h2>The story of the game</h2>}
      text={text}
      actions={
        <>
          {moments.length > 0 ? (
            <Action isMain act={() => cursor.go(openingOf(review, 0))}>
              {moments.every(({ task }) => task) ? 'Try' : 'Go through'} the{' '}
              {moments.length === 1 ? 'key moment' : count(moments.length, 'key moment')}
            </Action>
          ) : (
            cursor.forward && (
              <Action isMain act={cursor.forward}>
                Step through the game
              </Action>
            )
          )}
          {turnRound && (
            <Link className="button" href={turnRound.href}>
              {turnRound.name}
            </Link>
          )}
        </>
      }
    >
      <MomentList review={review} cursor={cursor} isTold={false} />
    </Panel>
  );
}
