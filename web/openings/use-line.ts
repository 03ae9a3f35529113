import { useMemo } from 'react';
import { useParams } from '../shell/params.ts';
import { endOf, readAddressLine, sansOf } from './line.ts';

export type ExploredLine = ReturnType<typeof useLine>;

/**
 * The line in the address: `moves` are on the board, and `ahead` are those that were stepped back over. It is read
 * here, so that the board never waits for the server.
 */
export function useLine() {
  const { params, change } = useParams();
  const { moves = '', ahead = '' } = params;
  const line = useMemo(() => {
    const { ucis: played, fault } = readAddressLine(moves);
    const ucis = fault ? played : readAddressLine(`${sansOf(played).join(' ')} ${ahead}`).ucis;
    return { ucis, sans: sansOf(ucis), ply: played.length, fault, ...endOf(played) };
  }, [moves, ahead]);
  const { ucis, sans, ply, fault } = line;

  const show = (all: readonly string[], plies: number) =>
    change({ moves: all.slice(0, plies).join(' '), ahead: all.slice(plies).join(' ') }, { replace: false });
  const goTo = (plies: number) => {
    if (plies !== ply || fault) show(sans, plies);
  };
  return {
    ...line,
    played: sans.slice(0, ply),
    goTo,
    /** Takes a legal line from here, and how many of its moves to put on the board. */
    follow: (line: readonly string[], plies: number) => show(sansOf([...ucis.slice(0, ply), ...line]), ply + plies),
    /** Takes a legal move. The line's own next move keeps what follows it. */
    play: (uci: string) => show(uci === ucis[ply] ? sans : sansOf([...ucis.slice(0, ply), uci]), ply + 1),
  };
}
