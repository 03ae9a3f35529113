import type { Evaluation } from '../chess/evaluation.ts';
import { legalLine } from '../chess/notation.ts';
import { needsChess960, startPosition } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { messageOf, Problem } from '../problem.ts';
import { EngineFault, EngineProcess } from './process.ts';
import { type EngineOptions, programFor, tablebaseFolder } from './program.ts';
import {
  type Info,
  makeSearch,
  makeSetOption,
  parseEngineName,
  parseInfo,
  parseOptionName,
  withStandardCastling,
} from './uci.ts';

export interface EngineSettings extends EngineOptions {
  /** The wait for a handshake, and for a search on top of the time its nodes may take. */
  patienceMs?: number;
  /** Run at a low priority, behind work that somebody is waiting for. */
  background?: boolean;
  /** Results depend on the hash size, so stored analyses always use the default. */
  hashMb?: number;
}

const PATIENCE_MS = 15_000;
/** A search slower than this, a fiftieth of the embedded engine's speed, has stalled. */
const SLOWEST_NODES_PER_MS = 10;
const DEPTH_SEARCH_MS = 600_000;
const HASH_MB = 16;

/** A UCI engine after its handshake. It takes one search at a time. */
export class Engine {
  readonly name: string;
  readonly #process: EngineProcess;
  readonly #options: ReadonlySet<string>;
  readonly #patienceMs: number;
  #lines = 1;

  private constructor(process: EngineProcess, name: string, options: Set<string>, patienceMs: number) {
    this.#process = process;
    this.name = name;
    this.#options = options;
    this.#patienceMs = patienceMs;
  }

  static async start(settings: EngineSettings = {}): Promise<Engine> {
    const patienceMs = settings.patienceMs ?? PATIENCE_MS;
    const tablebases = settings.syzygy === undefined ? undefined : tablebaseFolder(settings.syzygy);
    const program = programFor(settings.engine);
    let process: EngineProcess | undefined;
    try {
      process = new EngineProcess(program, settings.background);
      const greeting = await process.ask('uci', (line) => line === 'uciok', patienceMs);
      const name = greeting.map(parseEngineName).find(Boolean) ?? 'Unnamed engine';
      const options = new Set(greeting.flatMap((line) => parseOptionName(line) ?? []));
      if (tablebases && !options.has('SyzygyPath')) {
        throw new Problem(
          'engine',
          `${name} cannot read tablebases.`,
          'Name one that can with --engine, or drop --syzygy.',
        );
      }
      const wanted = {
        Threads: 1,
        Hash: settings.hashMb ?? HASH_MB,
        UCI_Chess960: true,
        UCI_ShowWDL: true,
        SyzygyPath: tablebases,
      };
      const commands = Object.entries(wanted).flatMap(([option, value]) =>
        options.has(option) && value !== undefined ? [makeSetOption(option, value)] : [],
      );
      await process.ask([...commands, 'isready'].join('\n'), (line) => line === 'readyok', patienceMs);
      return new Engine(process, tablebases ? `${name} with tablebases` : name, options, patienceMs);
    } catch (error) {
      process?.kill();
      throw error instanceof Problem ? error : startProblem(settings.engine, messageOf(error));
    }
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  async newGame(): Promise<void> {
    await this.#process.ask('ucinewgame\nisready', (line) => line === 'readyok', this.#patienceMs);
  }

  async search(request: SearchRequest): Promise<Evaluation[]> {
    const allowanceMs = 'nodes' in request.limit ? request.limit.nodes / SLOWEST_NODES_PER_MS : DEPTH_SEARCH_MS;
    const reply = await this.#process.ask(
      this.#commandsFor(request),
      (line) => line.startsWith('bestmove') || line.includes('CRITICAL ERROR'),
      this.#patienceMs + Math.ceil(allowanceMs),
    );
    return evaluationsFrom(reply, request, this.#lines);
  }

  stop(): void {
    this.#process.kill();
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

function startProblem(path: string | undefined, cause: string): Problem {
  return path === undefined
    ? new Problem(
        'engine',
        `The embedded engine did not start: ${cause}.`,
        'Run `pawnprint doctor`, or name another with --engine.',
      )
    : new Problem(
        'engine',
        `The engine ${path} did not start: ${cause}.`,
        'Give --engine the path of a UCI program, or leave it out to use the embedded Stockfish.',
      );
}

/** The last exact score of each line, with its own moves. A bound serves only when there is nothing exact. */
function evaluationsFrom(reply: readonly string[], { position }: SearchRequest, wanted: number): Evaluation[] {
  const closing = reply.at(-1) ?? '';
  if (!closing.startsWith('bestmove')) throw new EngineFault(`it reported "${closing.slice(0, 200)}"`);
  const bestMove = closing.split(/\s+/)[1] ?? '';
  if (legalLine(position, [bestMove]).length === 0) {
    throw new EngineFault(`it answered "${closing.slice(0, 40)}", which is not a legal move`);
  }
  const found = new Map<number, Info>();
  let nodes = 0;
  const isComplete = () => found.size >= wanted && [...found.values()].every((info) => !info.isBound);
  for (let index = reply.length - 2; index >= 0 && !isComplete(); index--) {
    const info = parseInfo(reply[index] ?? '', position.turn);
    if (!info || info.rank > wanted) continue;
    nodes = Math.max(nodes, info.nodes);
    const later = found.get(info.rank);
    if (later && (!later.isBound || info.isBound)) continue;
    info.line = legalLine(position, info.line.length === 0 && info.rank === 1 ? [bestMove] : info.line);
    if (info.line.length > 0) found.set(info.rank, info);
  }
  if (!found.has(1)) throw new EngineFault('it gave a move but no score');
  return [...found.values()]
    .sort((a, b) => a.rank - b.rank)
    .map(({ score, line, depth, wdl }) => ({ score, line, depth, nodes, ...(wdl && { wdl }) }));
}
