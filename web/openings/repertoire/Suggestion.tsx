import { useQuery } from '@tanstack/react-query';
import pLimit from 'p-limit';
import type { ReactNode } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import type { Person } from '../../../src/explain/person.ts';
import { moveAfter, suggestionInWords } from '../../../src/openings/repertoire/words.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { useEdit } from './use-edit.ts';

/** A browser has few connections, and each of these keeps one while the engine thinks. */
const inTurn = pLimit(1);

/** For the position after a line in SAN. */
export function useSuggestion(line: readonly string[]) {
  const query = { ...useParams().filters, moves: line.join(' ') };
  const ask = async (signal: AbortSignal) =>
    (await api.repertoire.suggestion.$get({ query }, { init: { signal } })).json();
  return useQuery({
    queryKey: ['suggestion', query],
    queryFn: ({ signal }) => inTurn(() => ask(signal)),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

interface Props {
  line: readonly string[];
  color: Color;
  person: Person;
  read: ReturnType<typeof useSuggestion>;
  onAdded?: (uci: string) => void;
  /** More buttons. */
  children?: ReactNode;
}

export function Suggestion({ line, color, person, read, onAdded, children }: Props) {
  const { edit, isPending, error } = useEdit(color);
  const suggestion = read.data?.suggestion;
  const move = suggestion && moveAfter(line, suggestion.san);
  return (
    <>
      <p className="suggestion" role="status">
        {read.isPending && <span className="quiet">Looking for an answer…</span>}
        {suggestion && (
          <>
            <b>Try {move}.</b> {suggestionInWords(suggestion, person)}
          </>
        )}
      </p>
      <div className="row">
        {suggestion && (
          <button
            type="button"
            disabled={isPending}
            onClick={() => edit('add', [...line, suggestion.san], () => onAdded?.(suggestion.uci))}
          >
            Add {move}
          </button>
        )}
        {children}
      </div>
      <ErrorNote error={error ?? read.error} />
    </>
  );
}
