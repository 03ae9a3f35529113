import { LAST_BOOK_PLY } from '../chess/opening.ts';
import { positionKey } from '../chess/path.ts';
import { isError } from '../grading/labels.ts';
import { extended, type OpeningLine } from '../openings/line.ts';
import { type Branch, branchesOf, type OpeningTree, resultsOf, type Visit } from '../openings/tree.ts';
import { edgeAfterOpening, verdictOn } from '../openings/verdicts.ts';
import { AFTER_OPENING, edgeInWords, lineInWords, resultsInWords } from '../openings/words.ts';
import { ERROR_NAGS, type Line, type MoveNode, plainLine } from '../pgn/tree.ts';
import { makePgn } from '../pgn/writer.ts';

class TreeWriter {
  readonly #tree: OpeningTree;
  readonly #crossroads: Map<number, Visit[]>;
  /** By position: the line under which its moves are written. */
  readonly #written = new Map<number, OpeningLine>();

  constructor(tree: OpeningTree) {
    this.#tree = tree;
    this.#crossroads = tree.crossroads();
  }

  /** The most played move goes on as the main line. It is written first, so that others transpose to it. */
  movesFrom(line: OpeningLine, visits: readonly Visit[]): MoveNode[] {
    this.#written.set(positionKey(line.position), line);
    const [main = [], ...others] = branchesOf(visits).map((branch) => this.#startingWith(line, branch));
    main[0]?.variations.push(...others.map((moves): Line => ({ comments: [], moves })));
    return main;
  }

  #startingWith(from: OpeningLine, { uci, visits }: Branch): MoveNode[] {
    const line = extended(from, uci);
    const key = positionKey(line.position);
    const [label, edge] = [verdictOn(visits, this.#tree.scale)?.label ?? 'none', edgeAfterOpening(visits)];
    const [twin, results] = [this.#written.get(key), resultsOf(visits)];
    const notes = [
      line.opening?.name !== from.opening?.name && line.opening?.name,
      resultsInWords(results),
      results.lastPlayed && `Last played ${results.lastPlayed}`,
      edge !== null && `${AFTER_OPENING}: ${edgeInWords(edge)}`,
      twin && `Transposes to ${lineInWords(twin.sans) || 'the start'}`,
    ];
    const node: MoveNode = {
      san: line.sans.at(-1) ?? '',
      nags: isError(label) ? [ERROR_NAGS[label]] : [],
      comments: [`${notes.filter(Boolean).join('. ')}.`],
      variations: [],
    };
    const onward = !twin && line.sans.length < LAST_BOOK_PLY ? this.#crossroads.get(key) : undefined;
    return [node, ...(onward ? this.movesFrom(line, onward) : [])];
  }
}

/** One game with variations: the line, and from there every move out of a position that several games reached. */
export function treePgn(tree: OpeningTree, line: OpeningLine, tags: Record<string, string>): string {
  const moves = new TreeWriter(tree).movesFrom(line, tree.visitsTo(line.position));
  return makePgn({ fen: null, result: '*', tags }, { comments: [], moves: [...plainLine(line.sans).moves, ...moves] });
}
