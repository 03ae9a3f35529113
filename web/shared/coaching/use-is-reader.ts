import { nameKey } from '../../../src/chess/game.ts';
import { useParams } from '../../shell/params.ts';
import { useNames } from '../../shell/use-names.ts';

/** Only the library's usual player is "you". Anybody else is told in the third person. */
export function useIsReader(): boolean {
  const { player } = useParams();
  const usual = useNames().data?.usual;
  return player === undefined || nameKey(player) === nameKey(usual ?? '');
}
