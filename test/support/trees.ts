// Libraries of short games with invented scores, for the opening tree.
import { keepAnalysis } from '../../src/app/analysis/analyses.ts';
import { storeGame } from '../../src/app/intake/import.ts';
import { loadGame } from '../../src/store/games.ts';
import { analysisOf, gamesOf, pgnOf } from './games.ts';
import { dayNumber } from './histories.ts';
import { sessionIn } from './session.ts';

export const whose = (name) => ({ name, keys: [name.toLowerCase()] });

/** One game a day. A game without `scores` is not analysed. */
export async function libraryOf(specs) {
  const session = await sessionIn();
  const { library } = session;
  await library.write(() => {
    for (const [index, { moves, scores, white, black, tags }] of specs.entries()) {
      const names = { White: white ?? `Rival ${index}`, Black: black ?? `Rival ${index}` };
      const [game] = gamesOf(pgnOf({ ...names, Date: dayNumber(index), ...tags }, moves));
      const onGame = (id) =>
        scores && keepAnalysis(library, loadGame(library, id), { ...analysisOf(scores), probes: [] });
      storeGame(library, game, { onGame });
    }
  });
  return session;
}
