import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { Link } from 'wouter';
import { numbered } from '../../src/chess/notation.ts';
import type { Card } from '../../src/training/card.ts';
import type { Attempt } from '../../src/training/schedule.ts';
import { capitalise } from '../../src/wording.ts';
import { Board } from '../board/Board.tsx';
import { LineButtons } from '../board/LineButtons.tsx';
import { MoveInput } from '../board/MoveInput.tsx';
import { arrow, hintRing } from '../board/shapes.ts';
import { standingAfter } from '../board/standing.ts';
import { useMoveEntry } from '../board/use-move-entry.ts';
import { api, post, useAction } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';
import { ErrorNote } from '../widgets/states.tsx';
import { useIsReader } from './use-is-reader.ts';

export function Exercise({ card: { id, puzzle }, onNext }: { card: Card; onNext: (wasAnswered: boolean) => void }) {
  const { player, params, to } = useParams();
  const isReader = useIsReader();
  const whose = { player, game: params.game };
  const [played, setPlayed] = useState<readonly string[]>([]);
  const [help, setHelp] = useState<'none' | 'hint' | 'solution'>('none');
  const attempt = useAction(api.train.attempt);
  const isRecorded = useRef(false);
  // Only the first try counts towards the schedule.
  const record = (outcome: Attempt) => {
    if (!isRecorded.current) attempt.mutate({ query: whose, json: { id, attempt: outcome } });
    isRecorded.current = true;
  };
  const trial = useMutation({
    mutationFn: (move: string) => post(api.train.try, { query: whose, json: { id, move } }),
    onMutate: (move) => setPlayed([move]),
    onSuccess: ({ isRight }) => record(!isRight ? 'wrong' : help === 'none' ? 'right' : 'hinted'),
    onError: () => setPlayed([]),
  });
  const reset = () => {
    trial.reset();
    setPlayed([]);
  };
  const giveUp = () => {
    reset();
    setHelp('solution');
    record('wrong');
  };

  const verdict = trial.data;
  const solution = puzzle.solution.line.slice(0, puzzle.line.length);
  const isOver = help === 'solution' || verdict?.isRight;
  const canMove = !isOver && played.length === 0;
  const refutation = verdict && trial.variables && !verdict.isRight ? [trial.variables, ...verdict.refutation.uci] : [];
  const [best] = solution;
  const { fen, lastMove } = standingAfter(puzzle.fen, played);
  const entry = useMoveEntry(fen, canMove ? trial.mutate : undefined);
  const helpShapes = { none: [], hint: hintRing(best), solution: arrow('better', best) }[help];
  const isOnTry = played.length === 1 && played[0] === trial.variables;
  const lineOf = (line: readonly string[]) => (
    <LineButtons
      fen={puzzle.fen}
      line={line}
      step={line[0] === played[0] ? played.length : 0}
      onPick={(step) => setPlayed(line.slice(0, step))}
    />
  );
  return (
    <div className="at-board">
      <Board
        fen={fen}
        orientation={puzzle.color}
        lastMove={lastMove}
        label={isOnTry ? verdict?.label : undefined}
        shapes={played.length === 0 ? helpShapes : arrow('reply', isOnTry ? refutation[1] : undefined)}
        entry={entry}
      />
      <section className="card stack">
        <div className="stack question">
          <h2>
            <i className={`side ${puzzle.color}`} />
            {capitalise(puzzle.color)} to play
          </h2>
          <p>
            Against {puzzle.opponent} {isReader ? 'you' : player} played <b>{numbered(puzzle, puzzle.san)}</b>{' '}
            <LabelTag label={puzzle.label} />. Find something better.
          </p>
        </div>
        <div className="stack" role="status">
          {trial.isPending && <p className="quiet">Checking with the engine…</p>}
          {verdict?.isRight && (
            <h3 className="best">
              ✓ Right: {verdict.san} is {verdict.label === 'none' ? 'no error' : verdict.label}.
            </h3>
          )}
          {verdict && !verdict.isRight && (
            <>
              <h3 className="blunder">
                ✗ Not {verdict.san}: it loses {verdict.loss} cp.
              </h3>
              <p>{verdict.explanation?.text}</p>
              <p>
                <span className="quiet">Refutation</span> {lineOf(refutation)}
              </p>
            </>
          )}
          {isOver && (
            <>
              <p>
                <span className="quiet">Best line</span> {lineOf(solution)}
              </p>
              <p>
                <span className="quiet">{puzzle.san} in the game:</span> {puzzle.explanation.text}
              </p>
            </>
          )}
        </div>
        <ErrorNote error={trial.error ?? attempt.error} />
        {canMove && <MoveInput entry={entry} />}
        <div className="row">
          {verdict && !isOver && (
            <button type="button" className="primary" onClick={reset}>
              Try again
            </button>
          )}
          {canMove && help === 'none' && (
            <button type="button" onClick={() => setHelp('hint')}>
              Hint
            </button>
          )}
          {!isOver && (
            <button type="button" disabled={trial.isPending} onClick={giveUp}>
              Show the solution
            </button>
          )}
          <button type="button" className={isOver ? 'primary' : undefined} onClick={() => onNext(isRecorded.current)}>
            {isOver ? 'Next position' : 'Skip'}
          </button>
          <Link href={to(`/games/${puzzle.gameId}`, { ply: puzzle.ply + 1 })}>Open the game</Link>
        </div>
      </section>
    </div>
  );
}
