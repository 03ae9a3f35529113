import { COLORS } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { Color } from '../../chess/game.ts';
import { fenOf } from '../../chess/position.ts';
import { filterIn, type GameFilter } from '../../choices/filters.ts';
import { allGamesOf, type PlayerView, type Whose } from '../../choices/view.ts';
import { fileNameFor } from '../../export/file-name.ts';
import type { Notice } from '../../notices/notice.ts';
import { START_LINE } from '../../openings/line.ts';
import { treeListId } from '../../openings/list-ids.ts';
import { mainLinesOf } from '../../openings/prepare/main-lines.ts';
import { advisedMeeting, meetingsOf } from '../../openings/prepare/meetings.ts';
import { type ColorPlan, colorSummary, type Preparation, recordBetween } from '../../openings/prepare/preparation.ts';
import { adviceAgainst, showTarget, sightTargets, type Target } from '../../openings/prepare/targets.ts';
import { resultsOf } from '../../openings/tree.ts';
import { Problem } from '../../problem.ts';
import { preparationPage } from '../../report/preparation.ts';
import { gameIds } from '../../store/listing.ts';
import type { Advise } from '../analysis/checking.ts';
import type { Reasons } from '../analysis/reasons.ts';
import type { Dated } from '../cache.ts';
import { computerGamesLeftOut, gameOpener, loadHistory, noteOnComputers } from '../coaching/history.ts';
import {
  choosePlayer,
  type LibraryPlayers,
  likelyPlayer,
  namesNear,
  type Player,
  playerCalled,
  usualPlayer,
} from '../players/whose-games.ts';
import type { Session } from '../session.ts';
import { type Asked, knownPlayers } from '../views.ts';
import type { Workspace } from '../workspace.ts';
import { loadChosen, loadRepertoire } from './repertoire.ts';
import { loadTree } from './tree.ts';

/** The filter chooses among the opponent's games, for each colour by itself. */
export interface Match extends Pick<PlayerView, 'scale'> {
  opponent: Whose;
  /** The opponent again for somebody who looks at their own games. */
  player: Whose | null;
  filter: GameFilter;
}

/** What somebody played years ago is not what they will play tomorrow. */
const OWN_LAST = 300;
const LEAST_GAMES = 5;

const whose = ({ name, keys }: Whose): Whose => ({ name, keys });

/** Each game is counted for both of its players. */
const gamesWithout = (opponent: Player, others: readonly Player[]): number =>
  (others.reduce((sum, { games }) => sum + games, 0) - opponent.games) / 2;

/** An opponent with more games than anybody else is the one who prepares only if nobody else could be. */
export function sidesOf(
  everybody: LibraryPlayers,
  { against, player: name }: { against: string; player?: string },
): Pick<Match, 'opponent' | 'player'> {
  const opponent = playerCalled(everybody.players, against);
  if (!opponent) {
    const suggestions = namesNear(everybody.players, against).map((each) => ({ name: each.name }));
    throw new Problem({ code: 'unknownOpponent', name: against, suggestions });
  }
  const others = everybody.players.filter((player) => player !== opponent && player.games > 0);
  const likely = likelyPlayer(others);
  const oneself = usualPlayer(everybody) === opponent ? opponent : undefined;
  // The one who met the opponent most often is not the user for that.
  const hasOwnGames = ({ games }: Player) =>
    games >= LEAST_GAMES && (!oneself || gamesWithout(opponent, others) >= LEAST_GAMES);
  const usual =
    playerCalled(others, everybody.remembered) ??
    (likely && (likely.onRoster || hasOwnGames(likely)) ? likely : oneself);
  const player = name === undefined ? usual : choosePlayer(everybody, name);
  return { opponent: whose(opponent), player: player ? whose(player) : null };
}

async function ownSide(session: Session, view: PlayerView, color: Color) {
  const [{ library }, { player }] = [session, view];
  const { tree, evaluator } = await loadTree(session, { ...view, filter: { ...view.filter, color } });
  const choices = { repertoire: loadRepertoire(library, player, color), chosen: loadChosen(library, player) };
  return { tree, open: gameOpener(session, player, evaluator), choices };
}

async function planFor(session: Session, match: Match, color: Color, reasons: Reasons | undefined) {
  const { opponent, player, filter, scale } = match;
  const { name } = opponent;
  const { tree, slope, evaluator, analysed } = await loadTree(session, {
    player: opponent,
    filter: { ...filter, color },
    scale,
  });
  const own =
    player &&
    (await ownSide(
      session,
      { player, filter: { last: OWN_LAST, computers: filter.computers }, scale },
      opposite(color),
    ));
  const [open, targets]: [ReturnType<typeof gameOpener>, Target[]] = [gameOpener(session, opponent, evaluator), []];
  for (const sighted of sightTargets(tree, own?.tree, slope)) {
    const game = open(sighted.typical.game.id);
    if (game) targets.push(showTarget(sighted, (await reasons?.explained(game)) ?? game, name));
  }
  const [results, lines] = [resultsOf(tree.visitsTo(START_LINE.position)), mainLinesOf(tree, color)];
  const plan: ColorPlan = {
    color,
    ...results,
    summary: colorSummary(name, color, results, lines, tree.games.length),
    list: treeListId(fenOf(START_LINE.position)),
    lines,
    meetings: own
      ? meetingsOf({
          ...own.choices,
          player: own.tree,
          opponent: tree,
          color,
          name,
          open: { player: own.open, opponent: open },
        })
      : [],
    targets,
  };
  return { plan, games: tree.games, analysed };
}

export async function prepareFor(session: Session, asked: Match, reasons?: Reasons): Promise<Preparation> {
  const isOneself = asked.player?.keys.some((key) => asked.opponent.keys.includes(key)) === true;
  const match = isOneself ? { ...asked, player: null } : asked;
  const { opponent, player, filter, scale } = match;
  const parts = [];
  for (const color of filter.color ? [filter.color] : COLORS) parts.push(await planFor(session, match, color, reasons));
  const theirs = parts.flatMap((part) => part.games);
  const [games, own] = [theirs.length, new Set(player ? gameIds(session.library, allGamesOf(player)) : [])];
  const analysed = parts.reduce((sum, part) => sum + part.analysed, 0);
  const inPlans = parts.reduce((sum, { plan }) => sum + plan.games, 0);
  const otherStarts = games - inPlans;
  const computerGames = computerGamesLeftOut(session.library, { player: opponent, filter });
  if (games === 0)
    throw new Problem({ code: computerGames > 0 ? 'onlyComputerGames' : 'noGamesToPrepareFrom', name: opponent.name });
  const { history } = await loadHistory(session.library, { player: opponent, filter, scale });
  const notes: (Notice | false)[] = [
    isOneself && { code: 'againstOneself', name: opponent.name },
    otherStarts > 0 && { code: 'otherStarts', games: otherStarts, all: games },
    ...noteOnComputers(computerGames),
    inPlans > 0 && inPlans < LEAST_GAMES && { code: 'fewGamesToPrepareFrom', games: inPlans },
    analysed < games && { code: 'treeLacksLabels', games: games - analysed, all: games },
    !asked.player && { code: 'noOwnGames' },
  ];
  return {
    opponent: opponent.name,
    player: player?.name ?? null,
    ownLast: OWN_LAST,
    games,
    otherStarts,
    analysed,
    between: recordBetween(
      theirs.filter(({ id }) => own.has(id)),
      opponent.name,
    ),
    colors: parts.map(({ plan }) => plan),
    weaknesses: await session.host.runJob('weaknesses', history),
    notes: notes.flatMap((notice) => (notice ? session.say(notice) : [])),
  };
}

/** For a file, which cannot fill in as a page does. */
export async function checkedPreparation(preparation: Preparation, advise: Advise): Promise<Preparation> {
  const colors: ColorPlan[] = [];
  for (const plan of preparation.colors) {
    const [meetings, targets]: [ColorPlan['meetings'], Target[]] = [[], []];
    for (const meeting of plan.meetings) {
      const advice = await Promise.all(meeting.errors.map(({ example }) => advise(example)));
      meetings.push(advisedMeeting(meeting, advice, preparation.opponent));
    }
    for (const target of plan.targets) {
      const advice = await advise(target);
      targets.push({ ...target, ...(advice && adviceAgainst(target, advice)) });
    }
    colors.push({ ...plan, meetings, targets });
  }
  return { ...preparation, colors };
}

export const preparationHtml = async ({ host }: Session, preparation: Preparation): Promise<string> =>
  preparationPage(preparation, JSON.parse(await host.readAsset('pieces')));

export const preparationFileName = (opponent: string): string => fileNameFor(`against ${opponent}`, 'against', 'html');

const prepareWithReasons = (workspace: Workspace, match: Match) => prepareFor(workspace, match, workspace.reasons);

/** `player` is who prepares, and the filters choose among the opponent's games. */
export async function cachedPreparation(
  workspace: Workspace,
  asked: Asked & { against: string },
): Promise<Dated<Preparation>> {
  const sides = sidesOf((await knownPlayers(workspace)).value, asked);
  return workspace.cached(prepareWithReasons, { ...sides, filter: filterIn(asked), scale: workspace.settings().scale });
}
