import { opposite } from 'chessops/util';
import { useState } from 'react';
import type { Color } from '../../src/chess/game.ts';
import type { GameSummary } from '../../src/chess/game-summary.ts';
import { startPosition } from '../../src/chess/position.ts';
import { makeClockReading } from '../../src/chess/time-control.ts';
import type { Review } from '../../src/explain/review.ts';
import { isError } from '../../src/grading/labels.ts';
import { Board, type BoardArrow } from '../board/Board.tsx';
import { useTitle } from '../widgets/states.tsx';
import { Controls } from './Controls.tsx';
import { EvalBar, EvalGraph } from './Evaluation.tsx';
import { GameActions } from './GameActions.tsx';
import { LiveLines, useLiveLines } from './LiveLines.tsx';
import { MoveList } from './MoveList.tsx';
import { bestLineAt, MovePanel } from './MovePanel.tsx';
import { Scorecard } from './Scorecard.tsx';
import { useCursor } from './use-cursor.ts';

/** After an error: what was better, and what it allows. Otherwise the best move from here. */
function arrowsAt(review: Review, ply: number): BoardArrow[] {
  const move = review.moves[ply - 1];
  const isBad = move !== undefined && isError(move.label);
  const [best] = bestLineAt(review, isBad ? ply - 1 : ply);
  const threats = move?.explanation?.arrows.map(({ from, to }): BoardArrow => ({ uci: from + to, brush: 'red' })) ?? [];
  return best ? [{ uci: best, brush: isBad ? 'green' : 'blue' }, ...threats] : threats;
}

function PlayerLine({
  summary,
  review,
  color,
  ply,
}: {
  summary: GameSummary;
  review: Review;
  color: Color;
  ply: number;
}) {
  const clock = review.moves.slice(0, ply).findLast((move) => move.color === color)?.clock;
  return (
    <p className="player-line">
      <span>
        <i className={`side ${color}`} />
        <b>{summary[color]}</b> <span className="quiet">{summary.rating[color]}</span>
      </span>
      {typeof clock === 'number' && <span className="clock">{makeClockReading(clock).replace(/^0:0?/, '')}</span>}
    </p>
  );
}

export function GameReview({ summary, review }: { summary: GameSummary; review: Review }) {
  const cursor = useCursor(review);
  const [orientation, setOrientation] = useState(summary.color ?? 'white');
  const [wantsEngine, setWantsEngine] = useState(false);
  const { ply, fen, isInGame } = cursor;
  const live = useLiveLines(review.start.fen, cursor.history, wantsEngine || !isInGame);
  const best = live.lines?.[0];
  const title = `${summary.white} – ${summary.black}`;
  useTitle(title);
  const position = startPosition(fen);
  const score = best?.score ?? (position.isEnd() ? { cp: 0 } : (review.moves[ply - 1] ?? review.start).eval);
  const liveArrows = best?.line.slice(0, 1).map((uci): BoardArrow => ({ uci, brush: 'blue' })) ?? [];
  const about = [
    summary.result,
    summary.opening && `${summary.opening.name} (${summary.opening.eco})`,
    summary.playedAt?.slice(0, 10),
  ];
  return (
    <div className="at-board">
      <div className="stack table-side">
        <PlayerLine summary={summary} review={review} color={opposite(orientation)} ply={ply} />
        <div className="with-bar">
          <EvalBar score={score} winner={position.outcome()?.winner} orientation={orientation} />
          <Board
            fen={fen}
            orientation={orientation}
            lastMove={cursor.lastMove}
            arrows={isInGame ? arrowsAt(review, ply) : liveArrows}
            onMove={cursor.play}
          />
        </div>
        <PlayerLine summary={summary} review={review} color={orientation} ply={ply} />
        <Controls
          review={review}
          cursor={cursor}
          color={summary.color}
          onFlip={() => setOrientation(opposite(orientation))}
        />
      </div>
      <div className="stack">
        <div>
          <h1 className="game-title">{title}</h1>
          <p className="quiet">{about.filter(Boolean).join(' · ')}</p>
        </div>
        <section className="card stack move-panel" aria-label="This move">
          <MovePanel review={review} cursor={cursor} />
          {(wantsEngine || !isInGame) && <LiveLines {...live} cursor={cursor} />}
        </section>
        <EvalGraph review={review} ply={ply} onPick={cursor.goTo} />
        <MoveList moves={review.moves} ply={ply} onPick={cursor.goTo} />
        <Scorecard review={review} />
        <GameActions summary={summary} review={review}>
          <label>
            <input type="checkbox" checked={wantsEngine} onChange={({ target }) => setWantsEngine(target.checked)} />{' '}
            Live engine
          </label>
        </GameActions>
      </div>
    </div>
  );
}
