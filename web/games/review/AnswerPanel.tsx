import { DecidingChip } from './deciding.tsx';
import { LineActions, LineCaption, LineMoves } from './LineParts.tsx';
import { firstSanOf } from './lines.ts';
import { BoardTitle } from './MovePanel.tsx';
import { MoveTags } from './MoveTags.tsx';
import { whyRight } from './move-words.ts';
import { Action, Panel } from './Panel.tsx';
import { HowFindable } from './People.tsx';
import { isInstead, placeOfQuestion } from './place.ts';
import { type MomentProps, Progress } from './TaskPanel.tsx';

/** The answer heads the card only while it is on the board. */
function answerTitle({ review, cursor, checks, moment, walk: { found } }: MomentProps) {
  const { line } = cursor.place;
  if (!line || line.root !== moment.task?.ply) return undefined;
  const san = firstSanOf(review, line);
  if (line.moves[0] === found) return <h2 className="best">✓ Right: {san}</h2>;
  if (line.kind !== 'better' && line.kind !== 'answer') return undefined;
  if (checks.isAwaited) return <h2>The answer</h2>;
  return (
    <h2>
      {found ? 'Also right' : 'The answer'}: {san}
    </h2>
  );
}

export function AnswerPanel(props: MomentProps) {
  const { review, cursor, checks, moment, walk } = props;
  const { place } = cursor;
  const isLast = walk.index === review.story.moments.length - 1;
  const move = moment.kind === 'ending' ? undefined : review.moves[moment.ply];
  const answer = answerTitle(props);
  const isOtherMove = answer !== undefined || isInstead(place);
  const lead = [
    walk.isWithdrawn && 'The question is withdrawn, and does not count.',
    answer && whyRight(review, moment, place.line?.moves[0]),
    moment.kind === 'error' && isInstead(place) && 'In the game:',
  ];
  return (
    <Panel
      heading={
        <>
          {answer ?? (move ? <BoardTitle review={review} cursor={cursor} checks={checks} /> : <h2>How it ended</h2>)}
          {place.line && !isOtherMove ? <LineCaption cursor={cursor} /> : <Progress review={review} walk={walk} />}
        </>
      }
      tags={
        <>
          {move && <MoveTags move={move} isNamed={isOtherMove} />}
          {moment.deciding && <DecidingChip />}
        </>
      }
      lead={lead.filter(Boolean).join(' ')}
      text={moment.text}
      check={checks.ofMove}
      more={move && <HowFindable review={review} cursor={cursor} />}
      actions={
        <>
          <LineActions review={review} cursor={cursor} isAwaited={checks.isAwaited} />
          {/* The main button takes the focus, and the Enter of a half-typed move would press it. */}
          <Action isMain={!walk.isWithdrawn} act={() => cursor.go(placeOfQuestion(review, walk.index + 1))}>
            {isLast ? 'Finish' : 'Next moment'}
          </Action>
        </>
      }
    >
      <LineMoves review={review} cursor={cursor} isAwaited={checks.isAwaited} />
    </Panel>
  );
}
