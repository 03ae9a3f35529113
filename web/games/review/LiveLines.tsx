import { useQuery } from '@tanstack/react-query';
import type { LiveRequest } from '../../../src/api/replies.ts';
import { formatScore } from '../../../src/chess/score.ts';
import { LineButtons } from '../../shared/board/LineButtons.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, post, untilReachable } from '../../shell/api.ts';
import { Assessment } from './Assessment.tsx';

const SHOWN_PLIES = 5;

const useLines = (request: LiveRequest, enabled: boolean) =>
  useQuery({
    queryKey: ['lines', request],
    queryFn: ({ signal }) => post(api.lines, { json: request }, { signal }),
    enabled,
    staleTime: Infinity,
    refetchInterval: untilReachable,
  });

/** A glance first, then a longer look. */
export function useLiveLines(fen: string, moves: string[], isOn: boolean) {
  const glance = useLines({ fen, moves, effort: 'glance' }, isOn);
  const look = useLines({ fen, moves, effort: 'look' }, isOn && glance.isSuccess);
  return { lines: isOn ? (look.data ?? glance.data)?.lines : undefined, error: glance.error };
}

interface Props extends ReturnType<typeof useLiveLines> {
  fen: string;
  /** Takes a line in UCI, and how many of its moves to play. */
  onPick(line: string[], step: number): void;
  /** Without the words on the best line's score. */
  isBrief?: boolean;
}

export function LiveLines({ lines, error, fen, onPick, isBrief }: Props) {
  if (error) return <ErrorNote error={error} />;
  if (!lines?.[0])
    return (
      <p className="card live-lines quiet" role="status">
        {lines ? 'The game is over here.' : 'The engine is thinking…'}
      </p>
    );
  return (
    <section className="card live-lines" aria-label="Engine lines">
      {lines.map(({ score: own, line }) => (
        <p key={line.join()}>
          <span className="score">{formatScore(own)}</span>{' '}
          <LineButtons fen={fen} line={line.slice(0, SHOWN_PLIES)} onPick={(step) => onPick(line, step)} />
        </p>
      ))}
      {!isBrief && <Assessment eval={lines[0].score} depth={lines[0].depth || null} wdl={lines[0].wdl ?? null} />}
    </section>
  );
}
