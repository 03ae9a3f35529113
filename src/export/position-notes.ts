import type { GameLine } from '../chess/game.ts';
import { numberedLine, sanLine, turnOf } from '../chess/notation.ts';
import { positionAt } from '../chess/position.ts';
import { hashOf } from '../hash.ts';
import { asProse } from '../pgn/prose.ts';
import { type Line, type MoveNode, plainLine } from '../pgn/tree.ts';

interface Words {
  question: string;
  answer: string | null;
  note: string;
}

/** What somebody wrote on the position after `ply` moves of a game, or on one that is off the game from there. */
interface PositionNote extends Words {
  fen: string;
  ply: number;
  /** In UCI. Empty if the way to the position is not known. */
  sideLine?: string[];
}

export interface PositionNotes {
  standing: readonly PositionNote[];
  /** What `hashesOf` gave for words that have been changed or removed since. */
  former: readonly string[];
}

const partsOf = ({ question, answer, note }: Words): [kind: string, text: string][] =>
  Object.entries({ Question: question, Answer: answer, Note: note }).flatMap(([kind, text]) =>
    text ? [[kind, asProse(text)]] : [],
  );

/** An editor may break a comment's lines anywhere. */
const hashOfPart = (kind: string, text: string): string => hashOf(kind + text.replace(/\s+/g, ''));

/** So that words can be known again without being kept. */
export const hashesOf = (words: Words): string[] => partsOf(words).map(([kind, text]) => hashOfPart(kind, text));

const PART_START = /\((Question|Answer|Note)(?:\s+(?:after|on)\s[^:]*)?:\s/g;

/** The parts in a comment that have these hashes. Each ends at a bracket, and may hold others. */
function partsIn(comment: string, hashes: readonly string[]): { whole: string; hash: string }[] {
  return [...comment.matchAll(PART_START)].flatMap(({ 0: opening, 1: kind = '', index }) => {
    const from = index + opening.length;
    return [...comment.slice(from).matchAll(/\)/g)]
      .map(({ index: length }) => ({
        whole: comment.slice(index, from + length + 1),
        hash: hashOfPart(kind, comment.slice(from, from + length)),
      }))
      .filter(({ hash }) => hashes.includes(hash));
  });
}

function withoutParts({ comments, moves }: Line, hashes: readonly string[]): Line {
  const kept = (all: string[]) =>
    all.map((comment) => partsIn(comment, hashes).reduce((rest, { whole }) => rest.replace(whole, '').trim(), comment));
  return {
    comments: kept(comments),
    moves: moves.map((node) => ({
      ...node,
      comments: kept(node.comments),
      variations: node.variations.map((line) => withoutParts(line, hashes)),
    })),
  };
}

type Commented = Pick<Line, 'comments'>;

/** `places` are all one position. The first gets the words that none of them has. */
function writeOn(places: readonly Commented[], note: PositionNote, where = ''): void {
  const comments = places.flatMap((place) => place.comments);
  const missing = partsOf(note).filter(([kind, text]) =>
    comments.every((comment) => partsIn(comment, [hashOfPart(kind, text)]).length === 0),
  );
  places[0]?.comments.push(...missing.map(([kind, text]) => `(${kind}${where}: ${text})`));
}

/** The last of some moves that are played from move `index` of a line, wherever it or its variations have them. */
function nodesAfter(line: Line, index: number, [san, ...rest]: readonly string[]): MoveNode[] {
  const node = line.moves[index];
  if (!node || san === undefined) return [];
  const onLine = node.san !== san ? [] : rest.length === 0 ? [node] : nodesAfter(line, index + 1, rest);
  return [...onLine, ...node.variations.flatMap((variation) => nodesAfter(variation, 0, [san, ...rest]))];
}

/** Adds moves as a variation, from the last of them that a line has already. */
function branch(line: Line, index: number, sans: readonly string[]): void {
  const node = line.moves[index];
  const begun = node?.variations.find(({ moves }) => moves[0]?.san === sans[0]);
  if (!node) line.moves.push(...plainLine(sans).moves);
  else if (node.san === sans[0]) branch(line, index + 1, sans.slice(1));
  else if (begun) branch(begun, 0, sans);
  else node.variations.push(plainLine(sans));
}

/** Adds those that the game's own text lacks. They are not marked as ours, so a library without the stars keeps them. */
export function withPositionNotes(tree: Line, game: GameLine, { standing, former }: PositionNotes): Line {
  if (standing.length + former.length === 0) return tree;
  const current = standing.flatMap(hashesOf);
  const noted = withoutParts(
    tree,
    former.filter((hash) => !current.includes(hash)),
  );
  for (const note of standing.filter((each) => partsOf(each).length > 0)) {
    const { ply, sideLine, fen } = note;
    const root = positionAt(game, ply);
    const sans = sanLine(root, sideLine ?? []);
    if (ply < game.moves.length && sans.length > 0) {
      if (nodesAfter(noted, ply, sans).length === 0) branch(noted, ply, sans);
      writeOn(nodesAfter(noted, ply, sans), note);
    } else {
      // A variation replaces a move, so there can be none after the last.
      const way = sans.length > 0 ? ` after ${numberedLine(turnOf(root), sans).join(' ')}` : ` on ${fen}`;
      writeOn([noted.moves[ply - 1] ?? noted], note, sideLine && way);
    }
  }
  return noted;
}
