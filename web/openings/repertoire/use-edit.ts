import type { Color } from '../../../src/chess/game.ts';
import type { Person } from '../../../src/explain/person.ts';
import { api, useAction } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** Changes to one repertoire. Each takes a line in SAN, and is about its last move or the position after it. */
export function useEdit(color: Color) {
  const query = { player: useParams().player, color };
  const { mutate, isPending, error } = useAction(api.repertoire.edit);
  return {
    isPending,
    error,
    edit: (action: 'add' | 'switch' | 'drop' | 'clear', line: readonly string[], onSuccess?: () => void) =>
      mutate({ query, json: { action, moves: line.join(' ') } }, { onSuccess }),
    saveNote: (line: readonly string[], note: string, onSuccess: () => void) =>
      mutate({ query, json: { action: 'note', moves: line.join(' '), note } }, { onSuccess }),
  };
}

export const myMoveIn = ({ isReader }: Person): string => (isReader ? 'This is my move' : 'This is their move');
