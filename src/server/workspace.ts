import { choosePlayer, likelyPlayer, type Player } from '../app/players.ts';
import type { Settings } from '../app/settings.ts';
import type { Effort } from '../chess/evaluation.ts';
import { nameKey } from '../chess/game.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { EngineOptions } from '../engine/program.ts';
import { describeFailure } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { BackgroundAnalysis } from './background.ts';
import type { Arrival } from './contract.ts';
import { Reader } from './reader.ts';

/** What the user's library and the sample have in common. */
export interface Shared {
  engine: EngineOptions;
  /** One engine for whatever a person is waiting for. */
  live: EnginePool;
  settings(): Settings;
  changeSettings(changes: Partial<Settings>): void;
}

export type Env = { Variables: { workspace: Workspace } };

const KEPT_ARRIVALS = 20;

/** One library as the server holds it. */
export class Workspace {
  readonly library: Library;
  readonly shared: Shared;
  readonly isSample: boolean;
  readonly analysis: BackgroundAnalysis;
  readonly reader: Reader;
  /** Newest first. */
  readonly arrivals: Arrival[] = [];
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(library: Library, shared: Shared, isSample: boolean) {
    this.library = library;
    this.shared = shared;
    this.isSample = isSample;
    this.reader = new Reader(library);
    const settings = () => ({ ...shared.settings(), ...(isSample && { effort: 'quick' as const }) });
    this.analysis = new BackgroundAnalysis(library, shared.engine, settings);
    this.analysis.restart();
  }

  /**
   * Who is meant when a page names nobody. The first clear choice is remembered, so that adding an opponent's games
   * does not hand them the app. An unclear case takes whoever has the most games: the pages show who, and offer others.
   */
  usualAmong(players: readonly Player[]): Player | undefined {
    const remembered = nameKey(this.shared.settings().player);
    const known = players.find(({ keys, games }) => games > 0 && keys.includes(remembered));
    const likely = likelyPlayer(players);
    if (!known && likely && !this.isSample) this.shared.changeSettings({ player: likely.name });
    return known ?? likely ?? players[0];
  }

  async player(name: string | undefined): Promise<Pick<Player, 'name' | 'keys'>> {
    const { value: players } = await this.reader.recent('players', null);
    const player = (name === undefined && this.usualAmong(players)) || choosePlayer(players, name);
    return { name: player.name, keys: player.keys };
  }

  /** Undefined in a library whose games have no names. They still list and open. */
  async keys(name: string | undefined): Promise<string[] | undefined> {
    const { value: players } = await this.reader.recent('players', null);
    return name === undefined ? this.usualAmong(players)?.keys : choosePlayer(players, name).keys;
  }

  /** Keeps an upload or a sync on record, so that its outcome survives a reload. */
  async receive<Result extends Arrival['result']>(
    title: string,
    work: (arrival: Arrival) => Promise<Result>,
  ): Promise<Result> {
    const id = (this.arrivals[0]?.id ?? 0) + 1;
    const arrival: Arrival = { id, title, isRunning: true, games: 0, message: null, result: null };
    this.arrivals.unshift(arrival);
    this.arrivals.splice(KEPT_ARRIVALS);
    try {
      const result = await work(arrival);
      arrival.result = result;
      return result;
    } catch (error) {
      arrival.message = describeFailure(error);
      throw error;
    } finally {
      arrival.isRunning = false;
      this.reader.forget();
      if (arrival.games > 0) this.analysis.restart();
    }
  }

  /** Work of one kind waits its turn. */
  inTurn<T>(kind: 'sync' | Effort, work: () => Promise<T>): Promise<T> {
    const turn = (this.#lines.get(kind) ?? Promise.resolve()).then(work, work);
    this.#lines.set(kind, turn);
    return turn;
  }

  close(): void {
    this.analysis.close();
    this.library.close();
  }
}
