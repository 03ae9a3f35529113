import { numberedLine, sanLine, turnOf } from '../../../src/chess/notation.ts';
import { startPosition } from '../../../src/chess/position.ts';

interface Props {
  fen: string;
  /** In UCI. */
  line: readonly string[];
  /** How many of its moves are on the board. */
  step?: number;
  onPick: (step: number) => void;
}

/** A line that one can step through. */
export function LineButtons({ fen, line, step, onPick }: Props) {
  const position = startPosition(fen);
  const moves = numberedLine(turnOf(position), sanLine(position, line)).map((text, index) => ({
    text,
    after: index + 1,
  }));
  return (
    <span className="line">
      {moves.map(({ text, after }) => (
        <button type="button" key={after} aria-current={step === after} onClick={() => onPick(after)}>
          {text}
        </button>
      ))}
    </span>
  );
}
