import { at } from '../../at.ts';
import { nameKey } from '../../chess/game.ts';
import { allGamesOf, type Whose } from '../../choices/view.ts';
import { RECENT_GAMES } from '../../coaching/aims.ts';
import type { Goal } from '../../coaching/goals.ts';
import { ratingIn } from '../../coaching/outlook.ts';
import { type Glance, glanceAt } from '../../coaching/profile/profile.ts';
import type { Scale } from '../../grading/labels.ts';
import { dayPlayed } from '../../history/history.ts';
import { isPast } from '../../patterns/findings/words.ts';
import { loadGoals } from '../../store/goals.ts';
import { ownersAmong } from '../../store/owners.ts';
import { loadRoster } from '../../store/roster.ts';
import { waitingGames } from '../../store/waiting.ts';
import { capitalise } from '../../wording.ts';
import { loadHistory } from '../coaching/history.ts';
import { accountsIn, type ShownAccount } from '../intake/accounts.ts';
import type { Session } from '../session.ts';
import { summaryOf, type Topic } from '../summaries.ts';
import { labelOfPart, membersIn } from './owners.ts';
import { doubtfulAccount } from './people.ts';
import { libraryPlayers, namesakesAmong } from './players.ts';
import { asSubject, isReader } from './subject.ts';
import { isSetAside, likelyPlayer, readerAmong, usualPlayer } from './whose-games.ts';

interface Figures {
  analysed: number;
  /** Not analysed at any effort. */
  waiting: number;
  accuracy: number | null;
  trend: { period: string; accuracy: number | null }[];
  /** The rating that they have played most for of late, as it stood at their last game, and its change over so many. */
  rating: { name: string; value: number; change: number | null; games: number } | null;
  lastPlayed: string | null;
  profile: Glance;
  topFinding: string | null;
  verdict: string;
  goals: Goal[];
}

export interface PlayerOverview extends Figures {
  name: string;
  names: string[];
  accounts: ShownAccount[];
  /** The accounts and spellings that have games, by the labels that split them off. `of` is the joined player whose they are. */
  parts: { name: string; spelling: string; games: number; of: string | null }[];
  /** Those of `names` that no joined player brought. */
  ownNames: string[];
  /** The players who were joined to this one. */
  joined: string[];
  /** Others who may be the same person. */
  mayAlsoBe: { name: string; games: number }[];
  /** Near spellings that the user has said are other people. */
  isNot: string[];
  /** One of the `parts`, which has only its name in common with the rest. */
  mayNotBe: string | null;
  onRoster: boolean;
  games: number;
}

async function figuresOf(
  { library, host }: Session,
  player: Whose,
  scale: Scale,
  reader: Whose | undefined,
): Promise<Figures> {
  const { history } = await loadHistory(library, { player, filter: {}, scale }, asSubject(library, player, reader));
  const { games, breakdown, findings, verdict, profile } = await host.runJob('survey', history);
  const rating = ratingIn({ games: history.games.slice(-RECENT_GAMES) });
  const newest = history.games.at(-1);
  const goals = loadGoals(library, player);
  return {
    analysed: games,
    waiting: waitingGames(library, { effort: 'quick' }, allGamesOf(player)).length,
    accuracy: breakdown.overall.accuracy,
    trend: breakdown.trend.map(({ name, accuracy }) => ({ period: name, accuracy })),
    rating: rating && {
      name: capitalise(rating.name),
      value: at(rating.values, rating.values.length - 1),
      change: rating.change,
      games: rating.values.length,
    },
    lastPlayed: newest ? dayPlayed(newest) : null,
    profile: glanceAt(profile),
    topFinding: findings.find((finding) => !isPast(finding))?.summary ?? null,
    verdict,
    goals: goals.length > 0 ? await host.runJob('goals', { history, goals }) : [],
  };
}

const namesOf = (named: readonly { name: string }[]): string[] => [
  ...new Map(named.map(({ name }) => [nameKey(name), name])).values(),
];

/** The roster, with whoever the library is usually or mostly about and whoever has goals, even if nobody has listed them. */
export async function overviewOf(session: Session, scale: Scale): Promise<PlayerOverview[]> {
  const { library } = session;
  const [everybody, roster] = [libraryPlayers(library), loadRoster(library)];
  const withGoals = ownersAmong(library, everybody.players, ['goals']);
  const unlisted = [usualPlayer(everybody), likelyPlayer(everybody.players), ...withGoals].filter(
    (player) => player && !isSetAside(everybody, player),
  );
  const shown = everybody.players.filter((player) => player.onRoster || unlisted.includes(player));
  const members = roster.some(({ joined }) => joined.length > 0) ? membersIn(library) : [];
  const [reader, namesakesOf] = [readerAmong(everybody), namesakesAmong(library, everybody.players)];
  const overviews: PlayerOverview[] = [];
  for (const player of shown.sort((a, b) => a.name.localeCompare(b.name))) {
    const entry = roster.find(({ name }) => name === player.name);
    const topic: Topic = { kind: 'student', player, choices: { scale, isReader: isReader(player, reader) } };
    const { open, apart } = namesakesOf(player);
    const joinedWith = (key: string) =>
      entry?.joined.find(({ id }) => members.some((each) => each.entry?.id === id && each.keys.includes(key)))?.name ??
      null;
    overviews.push({
      name: player.name,
      names: namesOf(entry?.claims ?? player.parts),
      ownNames: namesOf((entry?.claims ?? player.parts).filter(({ key }) => joinedWith(key) === null)),
      parts: player.parts.map((part) => ({
        name: labelOfPart(part),
        spelling: part.name,
        games: part.games,
        of: joinedWith(part.key),
      })),
      joined: entry?.joined.map(({ name }) => name) ?? [],
      mayAlsoBe: open.map(({ name, games }) => ({ name, games })),
      isNot: apart.map(({ name }) => name),
      mayNotBe: doubtfulAccount(player),
      accounts: accountsIn(session, entry),
      onRoster: player.onRoster,
      games: player.games,
      ...(await summaryOf(session, topic, (uncached) => figuresOf(uncached, player, scale, reader))),
    });
  }
  return overviews;
}
