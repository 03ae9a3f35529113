import type { Review } from '../../src/explain/review.ts';
import { LineButtons } from '../board/LineButtons.tsx';
import { type Line, stateAt } from './lines.ts';
import { Action } from './Panel.tsx';
import { linesAt } from './place.ts';
import type { Cursor } from './use-cursor.ts';

interface Props {
  review: Review;
  cursor: Cursor;
}

const TITLES: Record<Line['kind'], string> = {
  refutation: 'Best reply',
  better: 'Better move',
  answer: 'Best line',
  own: 'Side line',
  try: 'Your try',
};

/** A button that plays each line. "Show me" is the one that the words are about. */
export function LineActions({ review, cursor, isMain = false }: Props & { isMain?: boolean }) {
  const isExplained = Boolean(review.moves[cursor.place.ply - 1]?.explanation);
  return linesAt(review, cursor.place).map((line, index) => {
    const isAboutWords = index === 0 && (isExplained || line.kind === 'answer');
    return (
      <Action key={line.kind} isMain={isMain && isAboutWords} act={() => cursor.enter(line, true)}>
        {isAboutWords ? 'Show me' : TITLES[line.kind]}
      </Action>
    );
  });
}

/** Says that the board has left the game, where a phone has no room for the line's moves. */
export function LineCaption({ cursor }: Pick<Props, 'cursor'>) {
  const { line } = cursor.place;
  return line && <span className="chip line-caption">{TITLES[line.kind]}</span>;
}

/** The line on the board, move by move. */
export function LineMoves({ review, cursor }: Props) {
  const { line } = cursor.place;
  if (!line) return null;
  return (
    <p>
      <span className="quiet">{TITLES[line.kind]}</span>{' '}
      <LineButtons
        fen={stateAt(review, line.root).fen}
        line={line.moves}
        step={line.step}
        onPick={(step) => cursor.enter({ ...line, step })}
      />
    </p>
  );
}
