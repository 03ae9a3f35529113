import { INITIAL_FEN } from 'chessops/fen';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Openings } from '../../src/api/replies.ts';
import type { Color } from '../../src/chess/game.ts';
import { personOf } from '../../src/explain/person.ts';
import { isError } from '../../src/grading/labels.ts';
import type { TreeMove } from '../../src/openings/step.ts';
import { playFrom } from '../games/play/game.ts';
import { LiveLines, useLiveLines } from '../games/review/LiveLines.tsx';
import { Board } from '../shared/board/Board.tsx';
import { MoveInput } from '../shared/board/MoveInput.tsx';
import { arrow, type Shape } from '../shared/board/shapes.ts';
import { useMoveEntry } from '../shared/board/use-move-entry.ts';
import { Download } from '../shared/widgets/Download.tsx';
import { Switch } from '../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { StarButton } from '../train/lessons/StarButton.tsx';
import { LineBar } from './LineBar.tsx';
import { heldWhile } from './links.tsx';
import { MoveTable } from './MoveTable.tsx';
import { PeerTable } from './PeerTable.tsx';
import { NoGamesAsColor, PositionHeading, PositionNotes } from './Position.tsx';
import { RepertoirePanel } from './repertoire/RepertoirePanel.tsx';
import type { ExploredLine } from './use-line.ts';
import { useOrder } from './use-order.ts';
import { usePointing } from './use-pointing.ts';

type Query = Record<string, string | undefined>;

interface Props {
  line: ExploredLine;
  color: Color;
  under: Query;
  step: Openings | undefined;
  /** The step is still that of another position, or of other games. */
  isStale: boolean;
  error: Error | null;
  /** The choice of a colour. */
  children: ReactNode;
}

const [MOST_ARROWS, LEAST_ARROW_SHARE] = [4, 0.05];
const READ_AHEAD = 2;

const arrowFor = ({ uci, label }: TreeMove, share?: number): Shape => ({
  meaning: label && isError(label) ? 'played' : 'usual',
  uci,
  share,
});

const commonestArrows = ({ moves, games }: Openings): Shape[] =>
  moves
    .slice(0, MOST_ARROWS)
    .filter((move, place) => place === 0 || move.games >= LEAST_ARROW_SHARE * games)
    .map((move) => arrowFor(move, move.games / games));

/** Reads a position once before it is stepped to, so that its moves are there with the board. */
function ReadAhead({ query }: { query: Query }) {
  const [isRead, setRead] = useState(false);
  if (useRead(api.openings, { query }, !isRead).isSuccess && !isRead) setRead(true);
  return null;
}

/** The lines one step away that are likeliest to be asked for. */
function linesNear({ played, sans, ply }: ExploredLine, moves: readonly TreeMove[]): string[] {
  const onward = moves.map(({ san }) => [...played, san]);
  const near = [...onward, sans.slice(0, ply + 1), played.slice(0, -1)].filter(({ length }) => length !== ply);
  return [...new Set(near.map((each) => each.join(' ')))];
}

function plyLeavingTheory(step: Openings | undefined, { sans }: ExploredLine): number | undefined {
  if (!step || step.theoryPlies >= step.line.length) return undefined;
  const isSameLine = step.line.slice(0, step.theoryPlies + 1).every((san, ply) => san === sans[ply]);
  return isSameLine ? step.theoryPlies : undefined;
}

/** The player's own games, or where they have none or it is asked for, those of people of their level. */
function useTable(line: ExploredLine, step: Openings | undefined) {
  const { params, player, change } = useParams();
  const hasOwn = (step?.moves.length ?? 1) > 0;
  const table = hasOwn && params.table !== 'level' ? 'own' : 'level';
  const read = useRead(api.openings.peers, { query: { player, moves: line.played.join(' ') } }, table === 'level');
  const choose = (next: string) => change({ table: next === 'level' ? next : undefined });
  return { table, hasOwn, choose, peers: read.data?.fen === step?.fen ? read.data : undefined, error: read.error };
}

export function Explorer({ line, color, under, step, isStale, error, children }: Props) {
  const [entry, order, pointing] = [useMoveEntry(line.fen, line.play), useOrder(), usePointing(line.fen)];
  const [{ to, params }, { table, hasOwn, choose, peers, ...ofPeers }] = [useParams(), useTable(line, step)];
  const live = useLiveLines(line.fen, [], true);
  const [current, isAwaited] = [isStale ? undefined : step, !step && !error];
  const moves = order.sorted(step?.moves ?? []);
  const pointed = table === 'own' ? moves[pointing.target ?? -1] : undefined;
  const shapesOf = (shown: Openings): Shape[] => {
    if (table === 'own') return pointed ? [arrowFor(pointed)] : commonestArrows(shown);
    const usual = peers?.moves.slice(0, MOST_ARROWS).filter(({ share }) => share >= LEAST_ARROW_SHARE) ?? [];
    const ofPointer = peers?.moves[pointing.target ?? -1];
    return ofPointer
      ? arrow('usual', ofPointer.uci)
      : usual.map(({ uci, share }) => ({ meaning: 'usual', uci, share }));
  };
  const pgn = () => api.openings.pgn.$get({ query: { ...under, moves: line.played.join(' ') } });
  return (
    <div className="at-board tree">
      <div className="tree-board">
        {children}
        <Board
          fen={line.fen}
          lastMove={line.lastMove}
          orientation={color}
          label={current?.lastMove?.label ?? undefined}
          shapes={current && shapesOf(current)}
          entry={entry}
        />
        <LineBar
          line={line}
          leavesTheory={plyLeavingTheory(step, line)}
          commonest={current && (current.moves[0] ?? peers?.moves[0])?.uci}
        />
      </div>
      <div className={params.edit ? 'tree-side editing' : 'tree-side'}>
        {step && <RepertoirePanel {...{ step, color, isStale }} onPlay={line.play} />}
        {isAwaited && <Loading />}
        <section className="card tree-panel" aria-label="Moves from this position" hidden={isAwaited}>
          <ErrorNote error={error} />
          {step && (
            <div className="tree-step" {...heldWhile(isStale)}>
              <PositionHeading step={step} color={color} under={under} />
              {step.counts.games === 0 && <NoGamesAsColor step={step} color={color} />}
              {hasOwn && (
                <Switch
                  label="Whose moves"
                  options={[
                    ['own', `${personOf(step).Your} games`],
                    ['level', `Players of ${personOf(step).own} level`],
                  ]}
                  value={table}
                  onChange={choose}
                />
              )}
              <div className="tree-rows">
                {table === 'own' ? (
                  <MoveTable
                    {...{ step, moves, order, under, pointing }}
                    next={line.ucis[line.ply]}
                    onPlay={line.play}
                  />
                ) : peers ? (
                  <PeerTable
                    {...{ peers, color, pointing }}
                    line={step.line}
                    inRepertoire={step.repertoire?.moves.map(({ uci }) => uci) ?? []}
                    onPlay={line.play}
                  />
                ) : ofPeers.error ? (
                  <ErrorNote error={ofPeers.error} />
                ) : (
                  <Loading />
                )}
              </div>
              <PositionNotes step={step} under={under} />
            </div>
          )}
        </section>
      </div>
      <div className="tree-engine" hidden={isAwaited}>
        <LiveLines {...live} fen={line.fen} onPick={line.follow} isBrief />
      </div>
      <div className="row tree-actions" hidden={isAwaited}>
        <MoveInput entry={entry} />
        <StarButton fen={line.fen} />
        <Link className="button" href={to('/play', playFrom(INITIAL_FEN, line.ucis.slice(0, line.ply), color))}>
          Play from here
        </Link>
        {step && step.games > 0 && (
          <Download file={pgn} title="Every line from this position" {...heldWhile(isStale)}>
            Export as PGN
          </Download>
        )}
      </div>
      {current &&
        linesNear(line, [...current.moves.slice(0, READ_AHEAD), ...(pointed ? [pointed] : [])]).map((near) => (
          <ReadAhead key={JSON.stringify([under, near])} query={{ ...under, moves: near }} />
        ))}
    </div>
  );
}
