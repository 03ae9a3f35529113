// What a player's games call for in practice, and who is practising.

import { positionAt } from '../../chess/position.ts';
import { type PlayerView, unfiltered, type Whose } from '../../choices/view.ts';
import { groupedBy } from '../../grouped.ts';
import type { Audience } from '../../history/history.ts';
import { type MoveRef, refOf } from '../../history/lists.ts';
import { USUAL_LEVEL } from '../../human/level.ts';
import type { Weights } from '../../human/weights.ts';
import { breathing } from '../../pause.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { BuiltIn } from '../../practice/built-in.ts';
import { type Endgame, endgameFor } from '../../practice/endgames/course.ts';
import type { Needs } from '../../practice/needs.ts';
import { ratingOf } from '../../practice/rating.ts';
import { findWholeGame } from '../../store/games.ts';
import type { Dated } from '../cache.ts';
import { loadHistory } from '../coaching/history.ts';
import type { Session } from '../session.ts';
import { playersLevel } from './play.ts';

/** Older games say little of what is needed now. */
const GAMES_LOOKED_AT = 1000;

export interface PlayerNeeds extends Pick<Needs, 'leads' | 'clock' | 'sizes'>, Audience {
  evaluator: string | null;
  /** The player's errors that each built-in lesson is about, the newest first. */
  cases: Partial<Record<BuiltIn, MoveRef[]>>;
}

async function needsOf({ library, host }: Session, view: PlayerView): Promise<PlayerNeeds> {
  const { history } = await loadHistory(library, { ...view, filter: { ...view.filter, last: GAMES_LOOKED_AT } });
  const { ideas, spoilt, ...rest } = await host.runJob('practiceNeeds', { history });
  const endings: (MoveRef & { lesson: Endgame | undefined })[] = [];
  for await (const { goal, ...move } of breathing(spoilt, 20)) {
    const game = findWholeGame(library, move.gameId);
    if (game) endings.push({ ...move, lesson: endgameFor(positionAt(game, move.ply), goal) });
  }
  const byLesson = [...groupedBy(endings, ({ lesson }) => lesson)].map(([lesson, its]) => [lesson, its.map(refOf)]);
  const { player, isReader, scale, evaluator } = history;
  return { player, isReader, scale, evaluator, ...rest, cases: { ...ideas, ...Object.fromEntries(byLesson) } };
}

export const cachedNeeds = (session: Session, { player, scale, filter }: PlayerView): Promise<Dated<PlayerNeeds>> =>
  session.cached(needsOf, unfiltered({ player: { name: player.name, keys: player.keys }, scale, filter }));

/** Where the model cannot be had, practice goes on without difficulties. A review says why it is missing. */
export const weightsIfAny = ({ host }: Session): Promise<Weights | undefined> =>
  host.model.weights().catch(() => undefined);

/** Until an attempt counts, it is the player's level in their games. */
export const practiceRating = async (session: Session, { name, keys }: Whose, attempts: Attempt[]): Promise<number> =>
  ratingOf(attempts) ??
  ((await weightsIfAny(session)) ? (await session.cached(playersLevel, { name, keys })).value : USUAL_LEVEL);
