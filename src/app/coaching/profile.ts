import { type AnalysedGame, withoutChecks } from '../../chess/evaluation.ts';
import type { PlayerView } from '../../choices/view.ts';
import { Illustrator } from '../../coaching/illustrator.ts';
import { cautionsOnOpponents } from '../../coaching/pattern-report.ts';
import { Standard } from '../../coaching/profile/gains.ts';
import { costliestErrors } from '../../coaching/profile/lists.ts';
import { avoidanceOf, FURTHEST_TARGET, isRareAtNextLevel } from '../../coaching/profile/next-level.ts';
import { targetOf } from '../../coaching/profile/profile.ts';
import type { OutgrownError, PlayerProfile, WholeProfile } from '../../coaching/profile/shown.ts';
import type { History } from '../../history/history.ts';
import { Lists } from '../../history/lists.ts';
import { type OpenGame, showMoment } from '../../history/moments.ts';
import { playedIn } from '../../history/sides.ts';
import type { Notice, Say } from '../../notices/notice.ts';
import { breathing } from '../../pause.ts';
import { noticeOf, Problem } from '../../problem.ts';
import type { HumanModel, Levelled } from '../analysis/human-model.ts';
import { type RunJob, runJobHere } from '../jobs.ts';
import { subjectFor } from '../players/players.ts';
import { looseSubject } from '../players/subject.ts';
import type { Session } from '../session.ts';
import { gameOpener, type LoadedHistory, loadHistory } from './history.ts';
import { type LooseView, looseHistoryOf } from './loose-patterns.ts';

/** What a profile is made from, with a library or without one. */
interface Sources extends LoadedHistory {
  open: OpenGame;
  player: Levelled | undefined;
  model: HumanModel;
  runJob: RunJob;
  say: Say;
}

export async function sourcesIn(session: Session, view: PlayerView): Promise<Sources> {
  const { library, host, say } = session;
  const player = subjectFor(library, view.player);
  const loaded = await loadHistory(library, view, player);
  const open = gameOpener(session, view.player, loaded.history.evaluator);
  return { ...loaded, open, player, model: host.model, runJob: host.runJob, say };
}

export function looseSources(
  games: readonly AnalysedGame[],
  view: LooseView,
  tools: Pick<Sources, 'model' | 'say'>,
): Sources {
  const loaded = looseHistoryOf(games, view);
  const played = loaded.history.games.flatMap(({ id }) => loaded.open(id)?.game ?? []);
  const player = played.length > 0 ? looseSubject(played, loaded.history.player) : undefined;
  return { ...loaded, ...tools, player, runJob: runJobHere };
}

function checkTarget(history: History, target: number | undefined): void {
  const { rating, gap } = targetOf(history, target);
  if (target === undefined || history.games.length === 0) return;
  if (!rating) throw new Problem({ code: 'targetWithoutRating' });
  if (!(Number.isInteger(target) && gap > 0 && gap <= FURTHEST_TARGET))
    throw new Problem({ code: 'badTarget', target, rating: rating.value, most: FURTHEST_TARGET });
}

async function profileFrom({ history, leftOut, open, runJob, say }: Sources, target?: number): Promise<PlayerProfile> {
  const profile = await runJob('profile', { history, target });
  const unfinished = history.games.length - profile.games;
  const notes: Notice[] = [...leftOut, ...cautionsOnOpponents(history)];
  if (unfinished > 0) notes.push({ code: 'unfinishedGames', games: unfinished });
  return {
    ...new Illustrator(history, open).profile(profile),
    isReader: history.isReader,
    unfinished,
    notes: notes.map((notice) => say(notice)),
  };
}

/** The model is too slow for a whole history, so it is asked about the costliest errors of the newest games. */
const ERRORS = { fromGames: 40, asked: 80, kept: 10 };

async function errorsFrom({ history, open, player, model }: Sources, target?: number): Promise<OutgrownError[]> {
  const { gap } = targetOf(history, target);
  const played = playedIn({ ...history, games: history.games.slice(-ERRORS.fromGames) }, new Lists());
  const costliest = costliestErrors(played.own, new Standard(played), () => true).slice(0, ERRORS.asked);
  const levelsOf = model.levelsFor(player);
  const errors: OutgrownError[] = [];
  for await (const ref of breathing(costliest, 1)) {
    // A chance that stays on the board is often missed again and again.
    const opened = errors.some(({ gameId }) => gameId === ref.gameId) ? undefined : open(ref.gameId);
    if (!opened) continue;
    const level = (await levelsOf(opened.game))[opened.side];
    const avoided = avoidanceOf(
      await model.weights(),
      { ...opened, analysis: withoutChecks(opened.analysis) },
      ref.ply,
      { level, gap },
    );
    if (!avoided || !isRareAtNextLevel(avoided)) continue;
    const moment = showMoment(opened, ref, { ...history, ...opened });
    if (!errors.some(({ fen }) => fen === moment.fen)) errors.push({ ...moment, avoided });
    if (errors.length === ERRORS.kept) break;
  }
  return errors;
}

/** These two are apart for the pages, which show the first without waiting for the model. */
export const profileFor = async (session: Session, view: PlayerView): Promise<PlayerProfile> =>
  profileFrom(await sourcesIn(session, view));

export const errorsToOutgrow = async (session: Session, view: PlayerView): Promise<{ errors: OutgrownError[] }> => ({
  errors: await errorsFrom(await sourcesIn(session, view)),
});

/** If the model cannot be had, a note says so, and there are no errors. */
export async function wholeProfileOf(sources: Sources, target?: number): Promise<WholeProfile> {
  checkTarget(sources.history, target);
  const profile = await profileFrom(sources, target);
  const fault = await sources.model.weights().then(() => undefined, noticeOf);
  return {
    ...profile,
    nextLevel: { ...profile.nextLevel, errors: fault ? [] : await errorsFrom(sources, target) },
    notes: fault ? [...profile.notes, sources.say(fault)] : profile.notes,
  };
}
