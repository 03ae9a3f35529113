import type { Effort } from '../chess/evaluation.ts';
import { filterIn, type GameFilter } from '../choices/filters.ts';
import type { Settings } from '../choices/settings.ts';
import { EVERY_GAME, type PlayerView, type View } from '../choices/view.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { Scale } from '../grading/labels.ts';
import type { Say } from '../notices/notice.ts';
import type { Preparation } from '../patterns/prepare/preparation.ts';
import type { Library } from '../store/library.ts';
import { BackgroundAnalysis } from './background.ts';
import { coachingFor, type FoundList, findList, gamesOf, type PlayerCoaching } from './coaching.ts';
import { type Goals, goalsOf } from './goals.ts';
import { gradesFor, type PlayerGrades } from './grades.ts';
import { type Home, homeOf } from './home.ts';
import type { Host, LibraryName } from './host.ts';
import type { ImportResult } from './import.ts';
import { loadRepertoire, type Repertoire } from './openings.ts';
import type { WholeView } from './outlook.ts';
import { overviewOf, type PlayerOverview } from './overview.ts';
import { type Findings, findPatternsToPractise } from './patterns.ts';
import { playersIn, rememberPlayer } from './players.ts';
import { type Match, prepareFor, sidesOf } from './prepare.ts';
import { Reasons } from './reasons.ts';
import { type Dated, Recent } from './recent.ts';
import type { Session } from './session.ts';
import { type Subject, subjectOf } from './teller.ts';
import { choosePlayer, type Player, usualPlayer } from './whose-games.ts';

/** What the user's library and the sample have in common. */
export interface Shared {
  /** One engine for whatever a person is waiting for. */
  liveEngine: EnginePool;
  settings(): Settings;
  changeSettings(changes: Partial<Settings>): Promise<void>;
}

/** One upload or sync. */
export interface Arrival {
  id: number;
  title: string;
  isRunning: boolean;
  games: number;
  /** Why it is waiting, or why it failed. */
  message: string | null;
  /** With the first remarks of each kind, and how many there were in all. */
  result: (ImportResult & { totals: { skipped: number; notes: number } }) | null;
}

/** One game's analysis that somebody asked for, running or waiting its turn. */
export interface Requested {
  id: string;
  effort: Effort;
}

/** A view as a page asks for it. */
export interface Asked extends GameFilter {
  player?: string;
  everyone?: boolean;
}

/** Each holds all of its games in memory. */
const TREES_KEPT = 4;

/** A session that stays open: its analysis goes on by itself, and its slow reads are kept. */
export class Workspace implements Session {
  readonly host: Host;
  readonly library: Library;
  readonly say: Say;
  readonly tell: Session['tell'];
  readonly shared: Shared;
  readonly liveEngine: EnginePool;
  readonly reasons: Reasons;
  readonly isSample: boolean;
  readonly analysis: BackgroundAnalysis;
  /** Newest first. */
  readonly arrivals: Arrival[] = [];
  readonly requested = new Set<Requested>();
  /** When each player's accounts were last fetched for the home page. */
  readonly openingSyncs = new Map<string, number>();
  readonly #players: Recent<null, Player[]>;
  readonly #overviews: Recent<Scale, PlayerOverview[]>;
  readonly #findings: Recent<PlayerView, Findings>;
  readonly #coaching: Recent<PlayerView, PlayerCoaching>;
  readonly #grades: Recent<PlayerView, PlayerGrades>;
  readonly #repertoires: Recent<PlayerView, Repertoire>;
  readonly #preparations: Recent<Match, Preparation>;
  readonly #lists: Recent<[PlayerView, id: string], FoundList>;
  readonly #homes: Recent<WholeView, Home>;
  readonly #goals: Recent<WholeView, Goals>;
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor({ host, library, say, tell }: Session, name: LibraryName, shared: Shared) {
    this.host = host;
    this.library = library;
    this.say = say;
    this.tell = tell;
    this.shared = shared;
    this.liveEngine = shared.liveEngine;
    this.reasons = new Reasons(shared.liveEngine, tell);
    this.isSample = name === 'sample';
    this.#players = new Recent(library, async () => playersIn(library, EVERY_GAME));
    this.#overviews = new Recent(library, (scale) => overviewOf(this, scale));
    this.#findings = new Recent(library, (view) => findPatternsToPractise(this, view));
    this.#coaching = new Recent(library, (view) => coachingFor(this, view));
    this.#grades = new Recent(library, (view) => gradesFor(this, view));
    this.#repertoires = new Recent(library, (view) => loadRepertoire(this, view), TREES_KEPT);
    this.#preparations = new Recent(library, (match) => prepareFor(this, match, this.reasons));
    this.#lists = new Recent(library, ([view, id]) =>
      findList(this, view, id, async () => (await this.repertoire(view)).value),
    );
    this.#homes = new Recent(library, (view) => homeOf(this, view));
    this.#goals = new Recent(library, (view) => goalsOf(this, view));
    this.analysis = new BackgroundAnalysis(this, () => ({
      ...shared.settings(),
      ...(this.isSample && { effort: 'quick' as const }),
    }));
    this.analysis.restart();
  }

  /** Where it is not clear who is meant, pages show whoever has the most games, say who that is, and offer others. */
  async company(): Promise<Dated<{ players: Player[]; usual: Player | undefined }>> {
    const { revision, value: players } = await this.#players.get(null);
    const usual = usualPlayer({ players, remembered: this.shared.settings().player }) ?? players[0];
    return { revision, value: { players, usual } };
  }

  async playerView(asked: Asked): Promise<PlayerView> {
    const { players, usual } = (await this.company()).value;
    const { name, keys } =
      asked.player === undefined && usual ? usual : choosePlayer({ players, remembered: undefined }, asked.player);
    return { player: { name, keys }, filter: filterIn(asked), scale: this.shared.settings().scale };
  }

  /** Without a player for everyone's games, and where games have no names: they still list and open. */
  async view(asked: Asked): Promise<View> {
    const hasPlayer = !asked.everyone && (asked.player !== undefined || (await this.company()).value.usual);
    if (hasPlayer) return this.playerView(asked);
    return { player: null, filter: filterIn(asked), scale: this.shared.settings().scale };
  }

  /** Among everybody's games, the usual player's are still told from their side. */
  async subject({ player }: View): Promise<Subject | undefined> {
    return subjectOf(this.library, player, (await this.company()).value.usual);
  }

  findings(view: PlayerView): Promise<Dated<Findings>> {
    return this.#findings.get(view);
  }

  coaching(view: PlayerView): Promise<Dated<PlayerCoaching>> {
    return this.#coaching.get(view);
  }

  list(view: PlayerView, id: string): Promise<Dated<FoundList>> {
    return this.#lists.get([view, id]);
  }

  /** The games that a count counts, or whose moves it counts. */
  async gamesOfList(view: PlayerView, id: string): Promise<{ title: string; ids: string[] }> {
    const { value: list } = await this.list(view, id);
    return { title: list.title, ids: gamesOf(list) };
  }

  grades(view: PlayerView): Promise<Dated<PlayerGrades>> {
    return this.#grades.get(view);
  }

  repertoire(view: PlayerView): Promise<Dated<Repertoire>> {
    return this.#repertoires.get(view);
  }

  /** `player` is who prepares, and the filters choose among the opponent's games. */
  async match(asked: Asked & { against: string }): Promise<Match> {
    const { players } = (await this.company()).value;
    const { player: remembered, scale } = this.shared.settings();
    return { ...sidesOf({ players, remembered }, asked), filter: filterIn(asked), scale };
  }

  preparation(match: Match): Promise<Dated<Preparation>> {
    return this.#preparations.get(match);
  }

  home(view: WholeView): Promise<Dated<Home>> {
    return this.#homes.get(view);
  }

  goals(view: WholeView): Promise<Dated<Goals>> {
    return this.#goals.get(view);
  }

  overview(): Promise<Dated<PlayerOverview[]>> {
    return this.#overviews.get(this.shared.settings().scale);
  }

  /** After a change that the user made, an old answer would look like a fault. */
  forgetReads(): void {
    for (const recent of [
      this.#players,
      this.#overviews,
      this.#findings,
      this.#coaching,
      this.#grades,
      this.#repertoires,
      this.#preparations,
      this.#lists,
      this.#homes,
      this.#goals,
    ])
      recent.forget();
  }

  /** For a change that the user waits for. */
  async change<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const result = await work(this);
    this.forgetReads();
    return result;
  }

  async rememberPlayer(): Promise<void> {
    if (!this.isSample) await rememberPlayer(this);
  }

  /** Work of one kind waits its turn. */
  inTurn<T>(kind: 'sync' | Effort, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(kind) ?? Promise.resolve()).then(work, work);
    this.#turns.set(kind, turn);
    return turn;
  }

  close(): void {
    this.analysis.close();
    this.library.close();
  }
}
