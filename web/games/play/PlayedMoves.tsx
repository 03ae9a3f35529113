import { useEffect, useRef } from 'react';
import { numberedLine, sanLine, turnOf } from '../../../src/chess/notation.ts';
import { startPosition } from '../../../src/chess/position.ts';
import { StepButton } from '../../shared/board/StepButton.tsx';
import { useKeys } from '../../shared/board/use-keys.ts';
import { Icon } from '../../shared/widgets/Icon.tsx';
import type { PlayedGame } from './game.ts';

interface Props {
  game: PlayedGame;
  /** How many of the moves are on the board. */
  shown: number;
  onShow: (moves: number) => void;
}

export function PlayedMoves({ game: { start, moves }, shown, onShow }: Props) {
  const row = useRef<HTMLParagraphElement>(null);
  const position = startPosition(start);
  const text = numberedLine(turnOf(position), sanLine(position, moves.slice(0, shown))).join(' ');
  const back = shown > 0 ? () => onShow(shown - 1) : undefined;
  const forward = shown < moves.length ? () => onShow(shown + 1) : undefined;
  useKeys({ ArrowLeft: back, ArrowRight: forward, End: () => onShow(moves.length) });
  useEffect(() => {
    if (text) row.current?.scrollTo(row.current.scrollWidth, row.current.scrollHeight);
  }, [text]);
  return (
    <div className="played-moves">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <p ref={row} className="quiet" tabIndex={0}>
        {text}
      </p>
      <StepButton name="Back" shortcut="ArrowLeft" act={back}>
        <Icon name="back" />
      </StepButton>
      <StepButton name="Forward" shortcut="ArrowRight" act={forward}>
        <Icon name="forward" />
      </StepButton>
    </div>
  );
}
