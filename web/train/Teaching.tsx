import { type ReactNode, useState } from 'react';
import { startPosition } from '../../src/chess/position.ts';
import type { BuiltIn } from '../../src/practice/built-in.ts';
import { TEACHINGS } from '../../src/practice/words/lessons.ts';
import { Board } from '../shared/board/Board.tsx';
import { LineButtons } from '../shared/board/LineButtons.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { standingAfter } from '../shared/board/standing.ts';
import { useKeys } from '../shared/board/use-keys.ts';
import { Icon } from '../shared/widgets/Icon.tsx';

interface Props {
  lesson: BuiltIn;
  /** Above the sentences, and above the board on a phone. */
  heading?: ReactNode;
  /** The buttons that go on from it. */
  children: ReactNode;
}

/** An idea in three sentences, and one board whose line can be stepped through. */
export function Teaching({ lesson, heading, children }: Props) {
  const { sentences, fen, line } = TEACHINGS[lesson];
  const [moves, [step, setStep]] = [line.split(' '), useState(0)];
  const go = (to: number) => setStep(Math.max(0, Math.min(moves.length, to)));
  useKeys({ ArrowLeft: () => go(step - 1), ArrowRight: () => go(step + 1) });
  return (
    <div className="drill teaching">
      <Board
        {...standingAfter(fen, moves.slice(0, step))}
        orientation={startPosition(fen).turn}
        shapes={arrow(step % 2 === 0 ? 'better' : 'reply', moves[step])}
      />
      <section className="card stack">
        {heading}
        <p className="sentences">{sentences.join(' ')}</p>
        <p>
          <LineButtons fen={fen} line={moves} step={step} onPick={go} />
        </p>
        <div className="row card-actions">
          <button type="button" onClick={() => setStep(step < moves.length ? step + 1 : 0)}>
            {step < moves.length ? 'Next move' : 'From the start'}{' '}
            <Icon name={step < moves.length ? 'forward' : 'start'} />
          </button>
          {children}
        </div>
      </section>
    </div>
  );
}
