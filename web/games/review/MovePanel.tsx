import { numbered } from '../../../src/chess/notation.ts';
import type { Review } from '../../../src/explain/review.ts';
import { ClearedChip, MoveLabel } from './cleared.tsx';
import { DecidingChip } from './deciding.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { LineActions, LineCaption, LineMoves } from './LineParts.tsx';
import { firstSanOf } from './lines.ts';
import { MoveTags } from './MoveTags.tsx';
import { wordsOn } from './move-words.ts';
import { Action, Panel } from './Panel.tsx';
import { HowFindable } from './People.tsx';
import { isInstead, placeOfQuestion } from './place.ts';
import type { Checks } from './use-checks.ts';
import type { Cursor } from './use-cursor.ts';

/** The last of `ply` moves. */
export function MoveTitle({ review, ply }: { review: Review; ply: number }) {
  const move = review.moves[ply - 1];
  if (!move) return <h2>The start</h2>;
  return (
    <h2>
      <span className="unbroken">{numbered(move, move.san)}</span> <MoveLabel move={move} />{' '}
      <ClearedChip review={review} ply={ply} />
    </h2>
  );
}

/** Names a move that is on the board: the game's, or the one shown in its place. */
export function BoardTitle({
  review,
  cursor: { place },
  checks,
}: Pick<Props, 'review' | 'cursor'> & { checks: Checks }) {
  const { ply, line } = place;
  if (!line || !isInstead(place)) return <MoveTitle review={review} ply={ply} />;
  if (checks.isAwaited && line.kind !== 'own') return <h2>A better move</h2>;
  return (
    <h2>
      {line.kind === 'own' ? 'Side line' : 'Better'}: {firstSanOf(review, line)}
    </h2>
  );
}

function WayOn({ review, cursor, errors }: Props) {
  const { line, walk } = cursor.place;
  if (line) return <Action act={() => cursor.enter(undefined)}>Back to the game</Action>;
  if (walk) return <Action act={() => cursor.go(placeOfQuestion(review, walk.index))}>Resume the moments</Action>;
  if (errors.next) return <Action act={errors.next}>Next error</Action>;
  return <Action act={cursor.toStory}>Back to the story</Action>;
}

interface Props {
  review: Review;
  cursor: Cursor;
  errors: ErrorSteps;
}

/** One move of the game. Its words stay while any line from it is on the board. */
export function MovePanel({ review, cursor, errors, checks }: Props & { checks: Checks }) {
  const { ply, line } = cursor.place;
  const move = review.moves[ply - 1];
  const isDeciding = review.story.moments.some(
    (moment) => moment.deciding && moment.kind !== 'ending' && moment.ply === ply - 1,
  );
  return (
    <Panel
      heading={
        <>
          <BoardTitle review={review} cursor={cursor} checks={checks} />
          {line ? <LineCaption cursor={cursor} /> : isDeciding && <DecidingChip />}
        </>
      }
      tags={move && <MoveTags move={move} isNamed={isInstead(cursor.place)} />}
      lead={move && isInstead(cursor.place) ? `About ${numbered(move, move.san)}, the move in the game:` : undefined}
      text={wordsOn(review, ply)}
      check={checks.ofMove}
      more={<HowFindable review={review} cursor={cursor} />}
      actions={
        <>
          <LineActions review={review} cursor={cursor} isAwaited={checks.isAwaited} isMain />
          <WayOn review={review} cursor={cursor} errors={errors} />
        </>
      }
    >
      <LineMoves review={review} cursor={cursor} isAwaited={checks.isAwaited} />
    </Panel>
  );
}
