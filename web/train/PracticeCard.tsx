import { useQuery } from '@tanstack/react-query';
import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Link } from 'wouter';
import { isMoveStep } from '../../src/practice/card.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import { TEACHINGS } from '../../src/practice/words/lessons.ts';
import { sansOf } from '../openings/line.ts';
import { editPath } from '../openings/links.tsx';
import { Board } from '../shared/board/Board.tsx';
import { LineButtons } from '../shared/board/LineButtons.tsx';
import { MoveInput } from '../shared/board/MoveInput.tsx';
import { useKeys } from '../shared/board/use-keys.ts';
import { useMoveEntry } from '../shared/board/use-move-entry.ts';
import { ErrorNote } from '../shared/widgets/states.tsx';
import { api, post, Unreachable, untilReachable } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { CardActions } from './CardActions.tsx';
import { CardQuestion, Explanation } from './CardWords.tsx';
import { useCountdown } from './Countdown.tsx';
import { advanced, type CardState, isOver, judged, played, takenBack, timedOut } from './card-state.ts';
import { StarButton } from './lessons/StarButton.tsx';
import { type Browsing, cardLines, firstBrowsing, sceneInLine, sceneOf } from './scene.ts';

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;
/** And to read that it was right, before the next position of a run. */
const RUN_ON_MS = 1200;

function useLater(isDue: boolean, ms: number, act: () => void): void {
  const actNow = useEffectEvent(act);
  useEffect(() => {
    const timer = isDue ? setTimeout(actNow, ms) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, ms]);
}

/** What happens without the player: the engine judges a move, and a reply is made. A move waits for a server that is away. */
function useJudge(card: { sitting: string; index: number }, state: CardState, change: (state: CardState) => void) {
  const [{ phase, move = '' }, [step]] = [state, state.steps];
  const asked = phase === 'judging' && step && isMoveStep(step) ? step : undefined;
  const json = asked && {
    ...card,
    move,
    step: { fen: asked.fen, moves: asked.moves, ask: asked.ask, answers: asked.answers },
  };
  const { data, error } = useQuery({
    queryKey: ['try', json],
    queryFn: () => (json ? post(api.practice.try, { json }) : null),
    enabled: json !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: untilReachable,
  });
  const take = useEffectEvent((next: (state: CardState) => CardState) => change(next(state)));
  useEffect(() => {
    if (data) take((now) => judged(now, data));
  }, [data]);
  useLater(phase === 'moved', REPLY_MS, () => change(advanced(state)));
  return error;
}

interface Props {
  card: ShownCard;
  state: CardState;
  at: { sitting: string; index: number };
  isLast: boolean;
  /** In a run against the clock: whether it follows on from the card before, and leads on to the next. */
  run: { followsOn: boolean; leadsOn: boolean };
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

export function PracticeCard({ card, state, at, isLast, run, change, children }: Props) {
  const { to, whose } = useParams();
  const error = useJudge(at, state, change);
  const [{ phase, steps, tries, isHintShown }, { game }] = [state, card];
  const turn = `${phase} ${steps.length} ${tries.length} ${isHintShown}`;
  const [picked, setPicked] = useState<Browsing & { turn: string }>();
  const lines = cardLines(card, state);
  const browsing = picked?.turn === turn ? picked : firstBrowsing(lines, state);
  const scene = browsing ? sceneInLine(lines, browsing) : sceneOf(card, state);
  const [asked] = steps;
  const seconds = asked?.ask === 'quick' && state.seconds === undefined && !state.outcome ? asked.seconds : undefined;
  const timing = useCountdown(seconds, run.followsOn, () => change(timedOut(state, seconds ?? 0)));
  const isMovable = asked !== undefined && isMoveStep(asked) && !timing.isWaiting;
  const wantsMove = isMovable && ['asking', 'judging', 'moved'].includes(phase);
  const play = (move: string) => change(played({ ...state, seconds: timing.used ?? state.seconds }, move));
  const entry = useMoveEntry(scene.fen, wantsMove && phase === 'asking' ? play : undefined);
  useLater(run.leadsOn && phase === 'solved' && state.outcome === 'right', RUN_ON_MS, () => change(state, true));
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
  // After a wrong move a hand goes to the board, and not to the button.
  const takeBackOnTouch = ({ target }: PointerEvent) =>
    phase === 'wrong' && target instanceof Element && target.closest('.drill > .board') && change(takenBack(state));
  return (
    <div
      className="drill"
      data-kind={card.kind}
      data-hidden={timing.isWaiting || undefined}
      onPointerDown={takeBackOnTouch}
    >
      <Board {...scene} orientation={card.side} entry={entry} />
      <section ref={panel} className="card stack">
        {children}
        <CardQuestion card={card} state={state} timing={timing} />
        <Explanation card={card} state={state} />
        {error instanceof Unreachable ? (
          <p className="error" role="alert">
            Your move is kept, and will be judged when Pawnprint answers again.
          </p>
        ) : (
          <ErrorNote error={error} />
        )}
        {wantsMove && <MoveInput entry={entry} />}
        <CardActions card={card} state={state} isLast={isLast} timing={timing} change={change} />
        {lines.map(({ name, fen, moves }, index) => (
          <p key={name}>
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
            {card.kind !== 'recall' && !card.pace && <p className="quiet">{card.why}</p>}
            {(card.idea || card.rated) && (
              <p className="row">
                {card.idea && (
                  <Link className="chip good" href={to(`/lessons/${card.idea}`)}>
                    {TEACHINGS[card.idea].name}
                  </Link>
                )}
                {card.rated && <span className="chip">Difficulty {card.rated.difficulty}</span>}
              </p>
            )}
            <div className="row">
              {game && (
                <Link className="button" href={to(`/games/${game.gameId}`, { ply: game.ply + 1 })}>
                  Open the game
                </Link>
              )}
              {card.kind === 'recall' && (
                <Link
                  className="button"
                  href={editPath(sansOf([...(steps[0]?.moves ?? []), ...card.best]), { ...whose, color: card.side })}
                >
                  Open the line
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
