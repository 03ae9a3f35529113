import type { PlayerView } from '../../choices/view.ts';
import { Illustrator } from '../../coaching/illustrator.ts';
import { advisedLeak, type Leak } from '../../coaching/leak-words.ts';
import type { Audience } from '../../history/history.ts';
import type { Advise } from '../analysis/checking.ts';
import { gameOpener, loadHistory } from '../coaching/history.ts';
import type { Session } from '../session.ts';

export interface PlayerLeaks extends Audience {
  /** The analysed ones. */
  games: number;
  leaks: Leak[];
}

export async function leaksIn(session: Session, view: PlayerView): Promise<PlayerLeaks> {
  const { history } = await loadHistory(session.library, view);
  const { leaks, habits } = await session.host.runJob('leaks', history);
  const { player, isReader, scale, games, evaluator } = history;
  const illustrator = new Illustrator(history, gameOpener(session, view.player, evaluator));
  return { player, isReader, scale, games: games.length, leaks: illustrator.leaks(leaks, habits) };
}

/** For what cannot fill in as a page does. */
export const checkedLeaks = (leaks: readonly Leak[], isReader: boolean, advise: Advise): Promise<Leak[]> =>
  Promise.all(
    leaks.map(async (leak) => {
      const advice = leak.isCurrent && (await advise(leak, isReader ? leak.color : null));
      return advice ? advisedLeak(leak, advice) : leak;
    }),
  );
