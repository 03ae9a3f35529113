import { byText } from '../wording.ts';
import { ANY_COMMAND } from './commands.ts';
import { withoutBraces } from './tokens.ts';
import type { Line, MoveNode } from './tree.ts';

/** Each once. Where both lists add something they are sorted, so that the order of the two makes no difference. */
function union<T>(a: readonly T[], b: readonly T[]): T[] {
  if (b.length === 0 || a.join('\n') === b.join('\n')) return [...a];
  return a.length === 0 ? [...b] : [...new Set([...a, ...b])].sort((x, y) => byText(String(x), String(y)));
}

const proseIn = (comments: readonly string[]): string[] =>
  comments
    .map((comment) => withoutBraces(comment.replace(ANY_COMMAND, '')).replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** Each record's paragraphs stay in their order. Some programs save them all as one. */
function mergeProse(a: string[], b: string[]): string[] {
  if (a.join(' ') === b.join(' ')) return a.length >= b.length ? a : b;
  const isFirst = (a.length - b.length || byText(b.join('\n'), a.join('\n'))) > 0;
  const [first, second] = isFirst ? [a, b] : [b, a];
  return [...first, ...second.filter((paragraph) => !first.includes(paragraph))];
}

const MEASURE = /^\[%(eval|clk|emt|egt|timestamp)\s/;
const DRAWING = /^\[%(cal|csl)\s+(.*?)\s*\]$/;

/** A position has one of each measure, and all the arrows and rings. Of two scores, the first record's is kept. */
function mergeCommands(comments: readonly string[]): string {
  const kept = new Map<string, string>();
  for (const command of comments.join(' ').replace(/\s+/g, ' ').match(ANY_COMMAND) ?? []) {
    const [, drawing, shapes = ''] = DRAWING.exec(command) ?? [];
    const name = drawing ?? MEASURE.exec(command)?.[1] ?? command;
    const known = kept.get(name);
    if (drawing) {
      const all = [shapes, DRAWING.exec(known ?? '')?.[2] ?? ''].join().match(/[^,\s]+/g);
      kept.set(name, `[%${name} ${[...new Set(all)].sort().join()}]`);
    } else if (!known || (name !== 'eval' && (command.length - known.length || byText(command, known)) > 0))
      kept.set(name, command);
  }
  return [...kept.values()].sort().join(' ');
}

const mergeComments = (a: readonly string[], b: readonly string[]): string[] =>
  [mergeCommands([...a, ...b]), ...mergeProse(proseIn(a), proseIn(b))].filter(Boolean);

export const NO_LINE: Line = { comments: [], moves: [] };

const movesOf = ({ moves }: Line): string => moves.map(({ san }) => `${san} `).join('');

function mergeVariations(a: readonly Line[], b: readonly Line[]): Line[] {
  const longest = union(a.map(movesOf), b.map(movesOf)).filter((moves, index, all) =>
    all.every((other, place) => !other.startsWith(moves) || (other === moves && place >= index)),
  );
  const homeOf = (line: Line) => longest.toSorted().find((moves) => moves.startsWith(movesOf(line)));
  return longest.map((moves) => [...a, ...b].filter((line) => homeOf(line) === moves).reduce(mergeLines, NO_LINE));
}

function mergeNodes(a: MoveNode, b: MoveNode | undefined): MoveNode {
  return {
    san: a.san,
    nags: union(a.nags, b?.nags ?? []),
    comments: mergeComments(a.comments, b?.comments ?? []),
    variations: mergeVariations(a.variations, b?.variations ?? []),
  };
}

/** The comments, glyphs and variations of two records of one line, of which either may stop short. */
export function mergeLines(a: Line, b: Line): Line {
  return {
    comments: mergeComments(a.comments, b.comments),
    moves: [
      ...a.moves.map((node, ply) => mergeNodes(node, b.moves[ply])),
      ...b.moves.slice(a.moves.length).map((node) => mergeNodes(node, undefined)),
    ],
  };
}
