import { useLayoutEffect, useRef } from 'react';
import type { Openings } from '../../src/api/replies.ts';
import { moveAfter } from '../../src/openings/repertoire/words.ts';
import type { TreeMove } from '../../src/openings/step.ts';
import { AFTER_OPENING, edgeInWords, scoreInWords } from '../../src/openings/words.ts';
import { wholePercent } from '../../src/wording.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import { LabelTag } from '../shared/widgets/LabelTag.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import type { Params } from '../shell/params.ts';
import { GamesLink } from './links.tsx';
import { RESULTS_HEADING, ResultBar } from './ResultBar.tsx';
import type { MoveColumn, Order } from './use-order.ts';
import type { Pointing } from './use-pointing.ts';

interface Props {
  step: Openings;
  /** In the order shown. */
  moves: readonly TreeMove[];
  order: Order;
  under: Params;
  /** The move that the line goes on with. */
  next: string | undefined;
  pointing: Pointing;
  onPlay: (uci: string) => void;
}

function Heading({
  order,
  column,
  name,
  className,
}: {
  order: Order;
  column: MoveColumn;
  name: string;
  className?: string;
}) {
  const direction = order.isAscending ? 'ascending' : 'descending';
  return (
    <th scope="col" className={className} aria-sort={order.column === column ? direction : undefined}>
      <button type="button" onClick={() => order.sortBy(column)}>
        {name}
      </button>
    </th>
  );
}

export const variationOf = (opening: string): string => opening.replace(/^[^:]*: /, '');

export const MoveMarks = ({ isTheory, isInRepertoire }: { isTheory: boolean; isInRepertoire: boolean }) => (
  <>
    {isInRepertoire && (
      <span className="tree-book tree-mine" title="In the repertoire">
        <Icon name="repertoire" />
        <span className="unseen">In the repertoire</span>
      </span>
    )}
    {isTheory && (
      <span className="tree-book" title="Named theory">
        <Icon name="book" />
        <span className="unseen">Named theory</span>
      </span>
    )}
  </>
);

function MoveName({ move, step: { line, repertoire } }: { move: TreeMove; step: Openings }) {
  const isInRepertoire = repertoire?.moves.some(({ uci }) => uci === move.uci) ?? false;
  return (
    <>
      <b>{moveAfter(line, move.san)}</b>
      <MoveMarks isTheory={move.isTheory} isInRepertoire={isInRepertoire} />
      {move.label && (
        <span className="tree-narrow">
          <LabelTag label={move.label} short />
        </span>
      )}
      {move.opening && (
        <small className="tree-wide" title={move.opening}>
          {variationOf(move.opening)}
        </small>
      )}
    </>
  );
}

export function MoveTable({ step, moves, order, under, next, pointing, onPlay }: Props) {
  const hasLabels = step.counts.analysed > 0;
  const body = useRef<HTMLTableSectionElement>(null);
  const hadFocus = useRef(false);
  // After a move by keyboard, the next is chosen from the top again.
  useLayoutEffect(() => {
    if (step.fen && hadFocus.current) body.current?.querySelector('button')?.focus({ preventScroll: true });
    hadFocus.current = false;
  }, [step.fen]);
  return (
    <table className="tree-table tree-moves">
      <thead>
        <tr>
          <Heading order={order} column="move" name="Move" />
          {hasLabels && <Heading order={order} column="label" name="Label" className="text tree-label tree-wide" />}
          <Heading order={order} column="games" name="Games" className="tree-figure" />
          <th scope="col" className="tree-results">
            {RESULTS_HEADING}
          </th>
          <Heading order={order} column="score" name="Score" className="tree-figure" />
          {hasLabels && <Heading order={order} column="after" name={AFTER_OPENING} className="tree-figure" />}
          <Heading order={order} column="last" name="Last played" className="tree-date tree-wide" />
        </tr>
      </thead>
      <tbody ref={body}>
        {moves.map((move, place) => (
          // By place, so that a row keeps the keyboard's focus when the position changes.
          <tr key={place} className={move.uci === next ? 'tree-next' : undefined} {...pointing.at(place)}>
            <th scope="row">
              <button
                type="button"
                onClick={({ currentTarget }) => {
                  hadFocus.current = currentTarget.matches(':focus-visible');
                  onPlay(move.uci);
                }}
              >
                <MoveName move={move} step={step} />
              </button>
            </th>
            {hasLabels && <td className="text tree-wide">{move.label && <LabelTag label={move.label} />}</td>}
            <td>
              <GamesLink games={move.games} list={move.list} under={under} noun="game" />
              <small>{wholePercent(move.games / step.games)}</small>
            </td>
            <td className="tree-results">
              <ResultBar of={move} under={under} />
              {move.lastPlayed && <small className="tree-narrow">last {shortDay(move.lastPlayed)}</small>}
            </td>
            <td>{scoreInWords(move)}</td>
            {hasLabels && <td>{edgeInWords(move.afterOpening)}</td>}
            <td className="tree-wide quiet">{move.lastPlayed ? shortDay(move.lastPlayed) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
