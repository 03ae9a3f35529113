import type { Effort } from '../chess/evaluation.ts';
import type { Site } from '../chess/site.ts';
import { filterIn, type GameFilter } from '../choices/filters.ts';
import type { Settings } from '../choices/settings.ts';
import type { PlayerView, View } from '../choices/view.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { Say } from '../notices/notice.ts';
import { TREE_LISTS } from '../patterns/openings/list-ids.ts';
import { Problem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { Arrivals } from './arrivals.ts';
import { BackgroundAnalysis } from './background.ts';
import type { BackupFile, Restored } from './backup.ts';
import { type FoundList, gamesOf, treeList } from './coaching.ts';
import type { Host, LibraryName } from './host.ts';
import { type KeptReads, keptReadsOf } from './kept-reads.ts';
import { rememberPlayer } from './players.ts';
import { type Match, sidesOf } from './prepare.ts';
import { Reasons } from './reasons.ts';
import type { Dated } from './recent.ts';
import { firstToRefine } from './refining-order.ts';
import { SAMPLE_EFFORT } from './sample.ts';
import type { Session } from './session.ts';
import { type Subject, subjectOf } from './teller.ts';
import { choosePlayer, isSetAside, type Player, usualPlayer } from './whose-games.ts';

/** What the user's library and the sample have in common. */
export interface Shared {
  /** One engine for whatever a person is waiting for. */
  liveEngine: EnginePool;
  settings(): Settings;
  changeSettings(changes: Partial<Settings>): Promise<void>;
  /** Into the user's library. */
  restore(file: BackupFile): Promise<Restored>;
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
  readonly arrivals = new Arrivals(this);
  readonly requested = new Set<Requested>();
  /** When each player's accounts were last fetched for the home page. */
  readonly openingSyncs = new Map<string, number>();
  readonly reads: KeptReads;
  /** The sample is paused by itself, and not for longer than it is open. */
  #isPaused = false;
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
    this.reads = keptReadsOf(this, this.reasons);
    this.analysis = new BackgroundAnalysis(
      this,
      () => ({ ...this.settings(), ...(this.isSample && { effort: SAMPLE_EFFORT }) }),
      (stop) => this.#firstToRefine(stop),
    );
    this.analysis.restart();
  }

  settings(): Settings {
    return { ...this.shared.settings(), ...(this.isSample && { paused: this.#isPaused }) };
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    if (!this.isSample) return this.shared.changeSettings(changes);
    const { paused, player: _ofTheSample, ...rest } = changes;
    this.#isPaused = paused ?? this.#isPaused;
    if (paused !== undefined) this.analysis.retry();
    await this.shared.changeSettings(rest);
  }

  /** For whatever adds games or accounts. */
  requireOwn(): void {
    if (this.isSample) throw new Problem({ code: 'sampleIsClosed' });
  }

  /** Where it is not clear who is meant, `usual` has the most games and `isGuess` tells the pages to ask. */
  async company(): Promise<Dated<{ players: Player[]; usual: Player | undefined; isGuess: boolean }>> {
    const { revision, value: players } = await this.reads.players.get(null);
    const company = { players, remembered: this.shared.settings().player };
    const clear = usualPlayer(company);
    const isGuess = clear ? isSetAside(company, clear) : (players[0]?.games ?? 0) > 0;
    return { revision, value: { players, usual: clear ?? players[0], isGuess } };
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
    const { usual, isGuess } = (await this.company()).value;
    return subjectOf(this.library, player, isGuess ? undefined : usual);
  }

  /** A list of the tree comes from the very tree that the page has counted in. */
  async list(view: PlayerView, id: string): Promise<Dated<FoundList>> {
    if (!id.startsWith(TREE_LISTS)) return this.reads.list.get([view, id]);
    const { revision, value } = await this.reads.repertoire.get(view);
    return { revision, value: treeList(value, id) };
  }

  /** The games that a count counts, or whose moves it counts. */
  async gamesOfList(view: PlayerView, id: string): Promise<{ title: string; ids: string[] }> {
    const { value: list } = await this.list(view, id);
    return { title: list.title, ids: gamesOf(list) };
  }

  /** `player` is who prepares, and the filters choose among the opponent's games. */
  async match(asked: Asked & { against: string }): Promise<Match> {
    const { players } = (await this.company()).value;
    const { player: remembered, scale } = this.shared.settings();
    return { ...sidesOf({ players, remembered }, asked), filter: filterIn(asked), scale };
  }

  /** After a change that the user made, an old answer would look like a fault. */
  forgetReads(): void {
    for (const recent of Object.values(this.reads)) recent.forget();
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
  inTurn<T>(kind: Site | 'planning' | 'cards' | Effort, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(kind) ?? Promise.resolve()).then(work, work);
    this.#turns.set(kind, turn);
    return turn;
  }

  close(): void {
    this.arrivals.close();
    this.analysis.close();
    this.library.close();
  }

  async #firstToRefine(stop: AbortSignal): Promise<string[]> {
    const { players, usual } = (await this.company()).value;
    const watched = players.filter((player) => player === usual || player.onRoster);
    return firstToRefine(this, watched, this.shared.settings().scale, stop);
  }
}
