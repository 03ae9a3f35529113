import { startPosition } from '../../src/chess/position.ts';
import type { Review } from '../../src/explain/review.ts';
import { capitalise } from '../../src/wording.ts';
import { LineButtons } from '../board/LineButtons.tsx';
import { type Line, stateAt } from './lines.ts';
import { Action } from './Panel.tsx';
import { linesAt } from './place.ts';
import type { Cursor } from './use-cursor.ts';

interface Props {
  review: Review;
  cursor: Cursor;
}

const TITLES = { better: 'Better move', answer: 'Best line', own: 'Side line', try: 'Your try' };

const titleOf = (review: Review, { kind, root }: Line): string =>
  kind === 'refutation' ? `${capitalise(startPosition(stateAt(review, root).fen).turn)}'s reply` : TITLES[kind];

/** A button that plays each line. "Show me" is the one that the words are about. */
export function LineActions({ review, cursor, isMain = false }: Props & { isMain?: boolean }) {
  const isExplained = Boolean(review.moves[cursor.place.ply - 1]?.explanation);
  return linesAt(review, cursor.place).map((line, index) => {
    const isAboutWords = index === 0 && (isExplained || line.kind === 'answer');
    return (
      <Action key={line.kind} isMain={isMain && isAboutWords} act={() => cursor.enter(line, true)}>
        {isAboutWords ? 'Show me' : titleOf(review, line)}
      </Action>
    );
  });
}

/** Says that the board has left the game, where a phone has no room for the line's moves. */
export function LineCaption({ review, cursor }: Props) {
  const { line } = cursor.place;
  return line && <span className="chip line-caption">{titleOf(review, line)}</span>;
}

/** The line on the board, move by move. */
export function LineMoves({ review, cursor }: Props) {
  const { line } = cursor.place;
  if (!line) return null;
  return (
    <p>
      <span className="quiet">{titleOf(review, line)}</span>{' '}
      <LineButtons
        fen={stateAt(review, line.root).fen}
        line={line.moves}
        step={line.step}
        onPick={(step) => cursor.enter({ ...line, step })}
      />
    </p>
  );
}
