import { nameKey } from '../../src/chess/game.ts';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

/** Only the library's usual player is "you". Anybody else is told in the third person. */
export function useIsReader(): boolean {
  const { player } = useParams();
  const usual = useRead(api.names, {}).data?.usual;
  return player === undefined || nameKey(player) === nameKey(usual ?? '');
}
