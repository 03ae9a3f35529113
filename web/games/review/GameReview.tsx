import { opposite } from 'chessops/util';
import { useCallback, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { OpenedGame } from '../../../src/api/replies.ts';
import { EFFORTS, effortRank } from '../../../src/chess/evaluation.ts';
import type { Color } from '../../../src/chess/game.ts';
import type { GameSummary } from '../../../src/chess/game-summary.ts';
import { startPosition } from '../../../src/chess/position.ts';
import type { Review } from '../../../src/explain/review.ts';
import { count } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { MoveInput } from '../../shared/board/MoveInput.tsx';
import { materialAfter } from '../../shared/board/material.ts';
import { arrow } from '../../shared/board/shapes.ts';
import { useMoveEntry } from '../../shared/board/use-move-entry.ts';
import { Download } from '../../shared/widgets/Download.tsx';
import { BackLink, useTitle } from '../../shared/widgets/Page.tsx';
import { shortDay } from '../../shared/widgets/short-day.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction, useRead, useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { SessionLink } from '../../train/SessionLink.tsx';
import { playFrom } from '../play/game.ts';
import { Coach } from './Coach.tsx';
import { Controls } from './Controls.tsx';
import { EvalBar } from './EvalBar.tsx';
import { errorSteps } from './error-steps.ts';
import { EvalGraph, TimeGraph } from './Graphs.tsx';
import { OwnMove, WhoLeft } from './InRepertoire.tsx';
import { LiveLines, useLiveLines } from './LiveLines.tsx';
import { MoveList } from './MoveList.tsx';
import { Numbers } from './Numbers.tsx';
import { MissingModel, People } from './People.tsx';
import { PlayerLine } from './PlayerLine.tsx';
import { isAtFound, isSolving, momentShown } from './place.ts';
import { resultWords } from './result-words.ts';
import { Scorecard } from './Scorecard.tsx';
import { StarBar } from './StarBar.tsx';
import { sceneAt } from './scene.ts';
import { useChecks } from './use-checks.ts';
import { useCursor } from './use-cursor.ts';
import { type Sides, useSides } from './use-sides.ts';
import { useTry } from './use-try.ts';
import { WhichSide } from './WhichSide.tsx';

function GameActions({ id, review, sides: { retry } }: { id: string; review: Review; sides: Sides }) {
  const { player } = useParams();
  const analyse = useAction(api.game.analyse);
  const status = useStatus();
  // The server knows of work that was asked for before a reload.
  const isAnalysing = analyse.isPending || status.data?.requested.some((request) => request.id === id);
  const deeper = EFFORTS[Math.max(1, effortRank(review.effort))];
  return (
    <>
      <div className="row game-actions">
        {retry && (
          <SessionLink className="button" href={retry.href}>
            {retry.name}
          </SessionLink>
        )}
        {deeper && (
          <button type="button" disabled={isAnalysing} onClick={() => analyse.mutate({ json: { id, effort: deeper } })}>
            {isAnalysing ? 'Analysing…' : 'Analyse deeper'}
          </button>
        )}
        <Download file={() => api.export.$get({ query: { id, player } })}>PGN</Download>
      </div>
      <ErrorNote error={analyse.error} />
    </>
  );
}

/** For a game that was just added, also what was said of its file, since that page has been left. */
function ReadingNotes({ id, notes }: { id: string; notes: readonly string[] }) {
  const isAdded = useParams().params.added === 'true';
  const arrival = useRead(api.arrivals, {}, isAdded).data?.arrivals.find(({ gameId }) => gameId === id);
  const ofFile = isAdded ? (arrival?.result?.notes ?? []) : [];
  const all = [...new Set([...ofFile.map(({ reason }) => reason), ...notes])];
  if (all.length === 0) return null;
  return (
    <details className="quiet reading-notes" open={isAdded}>
      <summary>{count(all.length, 'note')} on how it was read</summary>
      <ul>
        {all.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </details>
  );
}

function GameTitle({ summary, review, notes }: { summary: GameSummary; review: Review; notes: string[] }) {
  const title = `${summary.white} – ${summary.black}`;
  useTitle(title);
  const { opening, playedAt } = summary;
  const about = [resultWords(review), opening && `${opening.name} (${opening.eco})`];
  const when = [summary.clockText, playedAt && shortDay(playedAt)].filter(Boolean).join(' · ');
  return (
    <div className="game-title">
      <h1>{title}</h1>
      <p className="quiet">
        {about.filter(Boolean).join(' · ')}
        {when && (
          <>
            {' '}
            · <span className="unbroken">{when}</span>
          </>
        )}
      </p>
      <ReadingNotes id={summary.id} notes={notes} />
    </div>
  );
}

/** Labels and key moments must not change under the reader without a word. */
function DeeperNote({ review: { effort } }: { review: Review }) {
  const [known, setKnown] = useState(effort);
  if (effort === known) return null;
  return (
    <p className="deeper-note" role="status">
      <span>A deeper analysis is in. Labels and key moments may have changed.</span>
      <button type="button" onClick={() => setKnown(effort)}>
        OK
      </button>
    </p>
  );
}

export function GameReview({ summary, review, notes, players, repertoire }: OpenedGame & { review: Review }) {
  const { to } = useParams();
  const cursor = useCursor(review);
  const checks = useChecks(summary.id, review, cursor.place);
  const attempt = useTry(summary.id, review, cursor);
  const [orientation, setOrientation] = useState(summary.color ?? review.story.side);
  const [wantsEngine, setWantsEngine] = useState(false);
  const { place, fen, history, asked } = cursor;
  const { ply, line } = place;
  const isAsking = isSolving(place);
  const isLive = !isAsking && (wantsEngine || (line?.kind === 'own' && !isAtFound(place)));
  const live = useLiveLines(review.start.fen, history, isLive);
  const [best] = live.lines ?? [];
  const entry = useMoveEntry(fen, isAsking ? (line || ply !== asked ? undefined : attempt.play) : cursor.play);
  const scene = sceneAt(review, place, checks.isAwaited);
  const errors = errorSteps(review, summary.color, cursor);
  const sides = useSides(summary, review, players);
  const material = materialAfter(review.start.fen, history);
  const table = useRef<HTMLDivElement>(null);
  // On a phone the board may have been scrolled away.
  const showBoard = useCallback(() => {
    if ((table.current?.getBoundingClientRect().top ?? 0) < 0) table.current?.scrollIntoView();
  }, []);
  const momentPly = momentShown(review, place)?.ply;
  useEffect(() => {
    if (momentPly !== undefined) showBoard();
  }, [momentPly, showBoard]);
  const pickFromList = (picked: number) => {
    cursor.goTo(picked);
    showBoard();
  };
  const playerLine = (color: Color) => (
    <PlayerLine summary={summary} review={review} color={color} ply={line?.root ?? ply} material={material} />
  );
  // What is told of the repertoire would give away a move that is asked for.
  const ownSide = repertoire && !isAsking && summary.color;
  return (
    <div className="review">
      <div ref={table} className="table-side">
        <BackLink otherwise="/games" />
        {playerLine(opposite(orientation))}
        <div className={line && line.kind !== 'try' ? 'with-bar off-game' : 'with-bar'}>
          <EvalBar position={startPosition(fen)} score={best?.score ?? scene.score} orientation={orientation} />
          <Board
            fen={fen}
            orientation={orientation}
            lastMove={cursor.lastMove}
            label={attempt.label ?? scene.label}
            marks={scene.marks}
            shapes={[...scene.shapes, ...arrow('engine', best?.line[0])]}
            entry={entry}
          />
        </div>
        {playerLine(orientation)}
      </div>
      <div className="stack talk-side">
        <GameTitle summary={summary} review={review} notes={notes} />
        <WhichSide summary={summary} players={players} />
        <DeeperNote review={review} />
        <Coach
          review={review}
          cursor={cursor}
          checks={checks}
          sides={sides}
          entry={entry}
          errors={errors}
          attempt={attempt}
        />
        <People review={review} cursor={cursor} isAwaited={checks.isAwaited} />
        {isLive && <LiveLines {...live} fen={fen} onPick={cursor.explore} />}
        {ownSide && <WhoLeft repertoire={repertoire} cursor={cursor} color={ownSide} />}
        <MissingModel review={review} />
      </div>
      <div className="stack figures-side">
        <Scorecard review={review} />
        {!isAsking && (
          <>
            <EvalGraph review={review} ply={ply} onPick={cursor.goTo} />
            <TimeGraph review={review} ply={ply} onPick={cursor.goTo} />
          </>
        )}
        <StarBar gameId={summary.id} review={review} cursor={cursor} />
        {/* It comes and goes with the move, so above a graph it would push that from under the pointer. */}
        {ownSide && <OwnMove review={review} cursor={cursor} color={ownSide} />}
        <GameActions id={summary.id} review={review} sides={sides} />
        <Numbers review={review} cursor={cursor} />
      </div>
      <div className="stack moves-side">
        <Controls
          review={review}
          cursor={cursor}
          errors={errors}
          onFlip={() => setOrientation(opposite(orientation))}
        />
        <MoveList review={review} ply={ply} stopsAt={asked} onPick={pickFromList} />
        <div className="exploring">
          {!isAsking && <MoveInput entry={entry} />}
          <button
            type="button"
            disabled={isAsking}
            aria-pressed={wantsEngine && !isAsking}
            onClick={() => {
              setWantsEngine(!wantsEngine);
              if (!wantsEngine) showBoard();
            }}
          >
            Live engine
          </button>
        </div>
        <Link
          className="button play-on"
          href={to('/play', { ...playFrom(review.start.fen, history, orientation), game: summary.id })}
        >
          Play from here
        </Link>
      </div>
    </div>
  );
}
