/** A browser would break these at a hyphen or after the dots. */
const BREAKABLE_MOVE = /(\d+\.\.\.\S+|(?:\d+\.|\.\.\.)?O-O\S*|\.\.\.\S+)/;

/** Text in which no move breaks across lines. */
export const Prose = ({ children }: { children: string }) => (
  <span>
    {children.split(BREAKABLE_MOVE).map((piece, index) =>
      index % 2 === 0 ? (
        piece
      ) : (
        <span key={index} className="unbroken">
          {piece}
        </span>
      ),
    )}
  </span>
);
