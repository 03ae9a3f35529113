import { numberedLine, sanLine, turnOf } from '../chess/notation.ts';
import { positionAt, startPosition } from '../chess/position.ts';
import type { ReviewedMove } from '../explain/reviewed-move.ts';
import { isError } from '../grading/labels.ts';
import { asProse } from '../pgn/prose.ts';
import { ERROR_NAGS, type MoveNode, paragraphsOf, plainLine } from '../pgn/tree.ts';
import { makePgn } from '../pgn/writer.ts';
import { capitalise } from '../wording.ts';

const SOLUTION_PLIES = 6;

/** A position to solve. Its texts may be anybody's. */
export interface Chapter {
  name: string;
  tags: Record<string, string>;
  fen: string;
  /** Read before any move. */
  task: string[];
  /** In UCI. Empty if none is known. */
  solution: string[];
  /** Read with the solution's first move. */
  note?: string;
  played?: Pick<ReviewedMove, 'san' | 'uci' | 'label' | 'explanation'>;
}

/**
 * Lichess ignores the Orientation tag. It faces White if the chapter has a result, and otherwise whoever is to move
 * at the end of the main line. So the line ends on a reply, unless it is White's mate or would be left with no move.
 */
function mainLineOf(fen: string, solution: readonly string[]) {
  const moves = solution.slice(0, SOLUTION_PLIES);
  const end = positionAt({ fen, moves }, moves.length);
  const isOdd = moves.length % 2 === 1;
  if (isOdd && end.isCheckmate() && end.turn === 'black') return { moves, plies: moves.length, result: '1-0' as const };
  return { moves, plies: isOdd && moves.length > 1 ? moves.length - 1 : moves.length, result: '*' as const };
}

const playedNode = ({ san, label, explanation }: NonNullable<Chapter['played']>): MoveNode => ({
  san,
  nags: isError(label) ? [ERROR_NAGS[label]] : [],
  comments: [`Played in the game. ${explanation?.text ?? ''}`],
  variations: [],
});

/** The solution is the main line. Another move played in the game is a variation, or only words if there is no line. */
function chapterPgn({ name, tags, fen, task, solution, note = '', played }: Chapter): string {
  const start = startPosition(fen);
  const { moves, plies, result } = mainLineOf(fen, solution);
  const sans = sanLine(start, moves);
  const line = plainLine(sans.slice(0, plies), task.flatMap(paragraphsOf).map(asProse));
  const [first] = line.moves;
  if (plies % 2 === 1 && result === '*')
    line.comments.push(`(Flip the board if ${capitalise(start.turn)} is at the top.)`);
  (first ?? line).comments.push(...paragraphsOf(note).map(asProse));
  if (played && !first) {
    const [move] = numberedLine(turnOf(start), [played.san]);
    line.comments.push(`The game went ${move}. ${played.explanation?.text ?? ''}`);
  } else if (played?.uci === moves[0]) first?.comments.push('Played in the game.');
  else if (played) first?.variations.push({ comments: [], moves: [playedNode(played)] });
  if (plies < sans.length) line.moves.at(-1)?.comments.push(`Then ${sans[plies]}.`);
  return makePgn({ fen, result, tags: { Event: name, ...tags, ChapterName: name, Orientation: start.turn } }, line);
}

/** `remark` opens the first chapter, where whoever imports the file will see it. */
export const studyOf = (chapters: readonly Chapter[], remark = ''): string =>
  chapters
    .map((chapter, index) => chapterPgn(index === 0 ? { ...chapter, task: [remark, ...chapter.task] } : chapter))
    .join('');
