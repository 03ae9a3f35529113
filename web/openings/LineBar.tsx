import { useEffect, useRef } from 'react';
import { numberedLine } from '../../src/chess/notation.ts';
import { StepButton } from '../shared/board/StepButton.tsx';
import { useKeys } from '../shared/board/use-keys.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import type { ExploredLine } from './use-line.ts';

interface Props {
  line: ExploredLine;
  /** The ply of the move that left named theory. */
  leavesTheory: number | undefined;
  /** Where Forward goes at the end of the line. */
  commonest: string | undefined;
}

/** The line as buttons, in one row however long it is, so that nothing under it moves. */
export function LineBar({ line: { sans, ucis, ply, goTo, play }, leavesTheory, commonest }: Props) {
  const row = useRef<HTMLElement>(null);
  const onward = ucis[ply] ?? commonest;
  const [toStart, back] = ply > 0 ? [() => goTo(0), () => goTo(ply - 1)] : [];
  const forward = onward ? () => play(onward) : undefined;
  useKeys({ Home: toStart, ArrowLeft: back, ArrowRight: forward, End: () => goTo(sans.length) });
  useEffect(() => {
    const shown = row.current?.children[Math.max(0, ply - 1)];
    // `scrollIntoView` would move the page too.
    if (shown instanceof HTMLElement) row.current?.scrollTo(shown.offsetLeft - row.current.clientWidth / 2, 0);
  }, [ply]);
  const moves = numberedLine({ number: 1, color: 'white' }, sans).map((text, index) => ({ text, after: index + 1 }));
  return (
    <div className="tree-line">
      <StepButton name="Start" shortcut="Home" act={toStart}>
        <Icon name="start" />
      </StepButton>
      <StepButton name="Back" shortcut="ArrowLeft" act={back}>
        <Icon name="back" />
      </StepButton>
      <nav ref={row} className="line" aria-label="The line">
        {moves.length === 0 && <span className="quiet">Play or choose a move</span>}
        {moves.map(({ text, after }) => (
          <button
            type="button"
            key={after}
            className={after > ply ? 'tree-ahead' : undefined}
            data-leaves-theory={after - 1 === leavesTheory || undefined}
            title={after - 1 === leavesTheory ? 'This move left named theory' : undefined}
            aria-current={after === ply}
            onClick={() => goTo(after)}
          >
            {text}
          </button>
        ))}
      </nav>
      <StepButton name="Forward" shortcut="ArrowRight" act={forward}>
        <Icon name="forward" />
      </StepButton>
    </div>
  );
}
