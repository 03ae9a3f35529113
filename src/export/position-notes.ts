import type { GameLine } from '../chess/game.ts';
import { numberedLine, sanLine, turnOf } from '../chess/notation.ts';
import { positionAt } from '../chess/position.ts';
import { asProse } from '../pgn/prose.ts';
import { type Line, plainLine } from '../pgn/tree.ts';

/** What somebody wrote on the position after `ply` moves of a game, or on one that is off the game from there. */
export interface PositionNote {
  fen: string;
  ply: number;
  /** In UCI. Empty if the way to the position is not known. */
  sideLine?: string[];
  question: string;
  answer: string | null;
  note: string;
}

/** Each is closed by a bracket, so that it can be found again after an editor has joined comments. */
const commentsOf = ({ question, answer, note }: PositionNote, where = ''): string[] =>
  Object.entries({ Question: question, Answer: answer, Note: note }).flatMap(([kind, text]) =>
    text ? `(${kind}${where}: ${asProse(text)})` : [],
  );

const everyComment = ({ comments, moves }: Line): string[] => [
  ...comments,
  ...moves.flatMap((move) => [...move.comments, ...move.variations.flatMap(everyComment)]),
];

/** The comments on the position after `ply` moves. */
const commentsAt = (line: Line, ply: number): string[] => (line.moves[ply - 1] ?? line).comments;

const notIn = (known: readonly string[], comments: string[]): string[] =>
  comments.filter((comment) => !known.some((old) => old.includes(comment)));

/** Adds those that the game's own text lacks. They are not marked as ours, so a library without the stars keeps them. */
export function withPositionNotes(tree: Line, game: GameLine, notes: readonly PositionNote[]): Line {
  if (notes.length === 0) return tree;
  const noted = structuredClone(tree);
  for (const note of notes) {
    const { ply, sideLine, fen } = note;
    const root = positionAt(game, ply);
    const sans = sanLine(root, sideLine ?? []);
    const replaced = tree.moves[ply];
    if (replaced && sans.length > 0) {
      const comments = notIn(replaced.variations.flatMap(everyComment), commentsOf(note));
      const variation = plainLine(sans);
      commentsAt(variation, sans.length).push(...comments);
      if (comments.length > 0) noted.moves[ply]?.variations.push(variation);
    } else {
      // A variation replaces a move, so there can be none after the last.
      const way = sans.length > 0 ? ` after ${numberedLine(turnOf(root), sans).join(' ')}` : ` on ${fen}`;
      commentsAt(noted, ply).push(...notIn(commentsAt(tree, ply), commentsOf(note, sideLine && way)));
    }
  }
  return noted;
}
