import { withExactEndings } from '../analysis/exact.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { needsChess960, startPosition } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { messageOf, Problem } from '../problem.ts';
import { Connection, EngineFault } from './connection.ts';
import { evaluationsFrom } from './reply.ts';
import type { StartEngine } from './transport.ts';
import {
  makeSearch,
  makeSetOption,
  parseEngineName,
  parseNodes,
  parseOptionName,
  withStandardCastling,
} from './uci.ts';

export interface EngineSettings {
  startEngine: StartEngine;
  /** Run behind work that somebody is waiting for. */
  background?: boolean;
  /** Results depend on the hash size, so stored analyses always use the default. */
  hashMb?: number;
}

/** The wait for a handshake, and for a search on top of the time its nodes may take. */
const PATIENCE_MS = 15_000;
/** The embedded engine is known to answer, but a busy device is slow to compile it. */
const EMBEDDED_START_MS = 120_000;
/** A user's engine is told to stop after this share of the patience, which leaves it the rest to answer. */
const STOP_SHARE = 0.2;
/** A search slower than this, a fiftieth of the embedded engine's speed, is overdue. */
const SLOWEST_NODES_PER_MS = 10;
/** Engines look at their limit only now and then. One that goes this many times past it does not look at all. */
const MOST_OVERSHOOT = 4;
const DEPTH_SEARCH_MS = 600_000;
const HASH_MB = 16;

const isReady = (line: string): boolean => line === 'readyok';

/** A UCI engine after its handshake. It takes one search at a time. */
export class Engine {
  readonly name: string;
  readonly #connection: Connection;
  readonly #options: ReadonlySet<string>;
  #lines = 1;

  private constructor(connection: Connection, name: string, options: Set<string>) {
    this.#connection = connection;
    this.name = name;
    this.#options = options;
  }

  static async start(settings: EngineSettings): Promise<Engine> {
    const { startEngine, background = false, hashMb = HASH_MB } = settings;
    const connection = new Connection(startEngine, background);
    const { program, tablebases, loaded } = connection.transport;
    const patienceMs = program === undefined ? EMBEDDED_START_MS : PATIENCE_MS;
    try {
      await loaded;
      const greeting = await connection.ask('uci', (line) => line === 'uciok', patienceMs);
      const name = greeting.map(parseEngineName).find(Boolean) ?? 'Unnamed engine';
      const options = new Set(greeting.flatMap((line) => parseOptionName(line) ?? []));
      if (tablebases && !options.has('SyzygyPath'))
        throw new Problem({ code: 'engineReadsNoTablebases', engine: name });
      const wanted = { Threads: 1, Hash: hashMb, UCI_Chess960: true, UCI_ShowWDL: true, SyzygyPath: tablebases };
      const commands = Object.entries(wanted).flatMap(([option, value]) =>
        options.has(option) && value !== undefined ? [makeSetOption(option, value)] : [],
      );
      await connection.ask([...commands, 'isready'].join('\n'), isReady, patienceMs);
      return new Engine(connection, tablebases ? `${name} with tablebases` : name, options);
    } catch (error) {
      connection.close();
      if (error instanceof Problem) throw error;
      const detail = messageOf(error);
      throw new Problem(
        program === undefined
          ? { code: 'embeddedEngineDidNotStart', detail }
          : { code: 'engineDidNotStart', program, detail },
      );
    }
  }

  async newGame(): Promise<void> {
    await this.#connection.ask('ucinewgame\nisready', isReady, PATIENCE_MS);
  }

  /** A user's engine speaks for itself in every ending, since it may have tablebases of its own. */
  search(request: SearchRequest): Promise<Evaluation[]> {
    return this.#isEmbedded ? withExactEndings(request, (rest) => this.#search(rest)) : this.#search(request);
  }

  stop(): void {
    this.#connection.close();
  }

  get #isEmbedded(): boolean {
    return this.#connection.transport.program === undefined;
  }

  async #search(request: SearchRequest): Promise<Evaluation[]> {
    const nodes = 'nodes' in request.limit ? request.limit.nodes : Number.POSITIVE_INFINITY;
    const allowanceMs = Math.ceil('nodes' in request.limit ? nodes / SLOWEST_NODES_PER_MS : DEPTH_SEARCH_MS);
    const reply = this.#connection.ask(
      this.#commandsFor(request),
      (line) => line.startsWith('bestmove') || line.includes('CRITICAL ERROR'),
      allowanceMs + PATIENCE_MS,
    );
    // The embedded engine is never cut short, so that its results repeat however busy the machine is.
    const lines = await (this.#isEmbedded ? reply : this.#stopIfOverdue(reply, nodes, allowanceMs));
    return evaluationsFrom(lines, { ...request, lines: this.#lines }, this.name);
  }

  /** A slow engine gives the last score that it has. One that ignores the limit would be overdue every time. */
  #stopIfOverdue(reply: Promise<string[]>, asked: number, allowanceMs: number): Promise<string[]> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => {
          const searched = this.#connection.replySoFar.reduce((most, line) => Math.max(most, parseNodes(line)), 0);
          if (searched <= asked * MOST_OVERSHOOT) this.#connection.transport.send('stop\n');
          else reject(new Problem({ code: 'engineIgnoresNodes', engine: this.name, asked, searched }));
        },
        allowanceMs + STOP_SHARE * PATIENCE_MS,
      );
      reply.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }

  #commandsFor(request: SearchRequest): string {
    const knowsChess960 = this.#options.has('UCI_Chess960');
    if (!knowsChess960 && needsChess960(startPosition(request.fen))) throw new EngineFault('it cannot play Chess960');
    const search = makeSearch(knowsChess960 ? request : withStandardCastling(request));
    const lines = this.#options.has('MultiPV') ? (request.lines ?? 1) : 1;
    if (lines === this.#lines) return search;
    this.#lines = lines;
    return `${makeSetOption('MultiPV', lines)}\n${search}`;
  }
}
