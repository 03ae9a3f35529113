import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Drill } from '../../src/training/drill.ts';
import { Board } from '../board/Board.tsx';
import { LineButtons } from '../board/LineButtons.tsx';
import { MoveInput } from '../board/MoveInput.tsx';
import { useMoveEntry } from '../board/use-move-entry.ts';
import { StarButton } from '../lessons/StarButton.tsx';
import { useKeys } from '../review/use-keys.ts';
import { Unreachable } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { ErrorNote } from '../widgets/states.tsx';
import { CardActions } from './CardActions.tsx';
import { Explanation, Question } from './CardWords.tsx';
import { type CardState, isOver, played } from './card-state.ts';
import { type Browsing, firstBrowsing, linesOf, sceneInLine, sceneOf } from './scene.ts';
import { useJudge } from './use-judge.ts';

interface Props {
  card: Drill;
  state: CardState;
  at: { sitting: string; index: number };
  isLast: boolean;
  change(state: CardState, goesOn?: boolean): void;
  /** The finish line. */
  children: ReactNode;
}

/** Each turn of a card takes buttons away, so the keyboard is put on what comes next. A phone is spared its keyboard. */
function useFocusAtEachTurn(turn: string, isTyping: boolean) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const wantsBox = isTyping && matchMedia('(pointer: fine)').matches;
    const next = panel.current?.querySelector<HTMLElement>(wantsBox ? '.move-input input' : '.card-actions button');
    if (turn) next?.focus({ preventScroll: true });
  }, [turn, isTyping]);
  return panel;
}

export function PracticeCard({ card, state, at, isLast, change, children }: Props) {
  const { to } = useParams();
  const error = useJudge(at, state, change);
  const [{ phase, steps, tries, isHintShown }, { game }] = [state, card];
  const turn = `${phase} ${steps.length} ${tries.length} ${isHintShown}`;
  const [picked, setPicked] = useState<Browsing & { turn: string }>();
  const lines = linesOf(card, state);
  const browsing = picked?.turn === turn ? picked : firstBrowsing(lines, state);
  const scene = browsing ? sceneInLine(lines, browsing) : sceneOf(card, state);
  const wantsMove = steps[0]?.ask !== 'safe' && ['asking', 'judging', 'moved'].includes(phase);
  const entry = useMoveEntry(
    scene.fen,
    wantsMove && phase === 'asking' ? (move) => change(played(state, move)) : undefined,
  );
  const panel = useFocusAtEachTurn(turn, wantsMove);

  const { line = 0, step = 0 } = browsing ?? {};
  const browse = (onLine: number, toStep: number) => {
    const length = lines[onLine]?.moves.length;
    if (length) setPicked({ turn, line: onLine, step: Math.max(0, Math.min(length, toStep)) });
  };
  useKeys(
    lines.length === 0
      ? {}
      : {
          ArrowLeft: () => browse(line, step - 1),
          ArrowRight: () => browse(line, browsing ? step + 1 : 0),
          ArrowUp: () => browse(line - 1, 1),
          ArrowDown: () => browse(line + 1, 1),
        },
  );
  return (
    <div className="drill" data-kind={card.kind}>
      <Board {...scene} orientation={card.side} entry={entry} />
      <section ref={panel} className="card stack">
        {children}
        <Question card={card} state={state} />
        <Explanation card={card} state={state} />
        {error instanceof Unreachable ? (
          <p className="error" role="alert">
            Your move is kept, and will be judged when Pawnprint answers again.
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        {wantsMove && <MoveInput entry={entry} />}
        <CardActions card={card} state={state} isLast={isLast} change={change} />
        {lines.map(({ name, fen, moves }, index) => (
          <p key={name} className="card-line">
            <span className="quiet">{name}</span>{' '}
            <LineButtons
              fen={fen}
              line={moves}
              step={browsing && index === line ? step : 0}
              onPick={(toStep) => browse(index, toStep)}
            />
          </p>
        ))}
        {isOver(state) && (
          <>
            <p className="quiet why">{card.why}</p>
            <div className="row">
              {game && (
                <Link className="button" href={to(`/games/${game.gameId}`, { ply: game.ply + 1 })}>
                  Open the game
                </Link>
              )}
              <StarButton fen={card.fen} at={game ? { gameId: game.gameId, ply: game.ply } : undefined}>
                this position
              </StarButton>
            </div>
          </>
        )}
      </section>
    </div>
  );
}
