import type { Color } from '../../../src/chess/game.ts';
import { api, useAction } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** Changes to one repertoire. Each takes a line in SAN, and is about its last move or the position after it. */
export function useEdit(color: Color) {
  const query = { player: useParams().player, color };
  const { mutateAsync, isPending, error } = useAction(api.repertoire.edit);
  // The `onSuccess` of `mutate` is dropped if the edit takes its own card off the page. A failure is in `error`.
  const send = (json: Parameters<typeof mutateAsync>[0]['json'], onSuccess?: () => void) =>
    void mutateAsync({ query, json }).then(onSuccess, () => {});
  return {
    isPending,
    error,
    edit: (action: 'add' | 'switch' | 'drop' | 'clear', line: readonly string[], onSuccess?: () => void) =>
      send({ action, moves: line.join(' ') }, onSuccess),
    saveNote: (line: readonly string[], note: string, onSuccess: () => void) =>
      send({ action: 'note', moves: line.join(' '), note }, onSuccess),
  };
}
