import { at } from '../at.ts';
import type { Analysis } from '../chess/evaluation.ts';
import type { Game } from '../chess/game.ts';
import { makeClockReading } from '../chess/time/clock.ts';
import { isCleared, isUnchecked } from '../explain/checking.ts';
import { commentaryOn, shownLineAt } from '../explain/commentary.ts';
import type { Moment } from '../explain/moments.ts';
import type { CommentedMove } from '../explain/reviewed-move.ts';
import type { Viewpoint } from '../explain/story-input.ts';
import { isError, type Scale } from '../grading/labels.ts';
import type { HumanAt } from '../human/moves.ts';
import { hasClockCommand } from '../pgn/clocks.ts';
import { ANY_COMMAND, ANY_EVAL, makeEvalCommand } from '../pgn/commands.ts';
import { ANALYSIS_TAG, ERROR_NAGS, type MoveNode, ourNote, plainLine, treeOf } from '../pgn/tree.ts';
import { makePgn } from '../pgn/writer.ts';
import { capitalise } from '../wording.ts';
import { type PositionNotes, withPositionNotes } from './position-notes.ts';

const LAST_MOVE_GLYPH = 6;

/** What the two sites write after nearly every move. One look at it spares four. */
const USUAL_COMMENT = /^(?:\[%eval [-#.,\d]+\] )?(\[%clk \d+:\d+:\d+(?:\.\d+)?\])$/;

/** Commands go first. An `evaluation` replaces any that the file had. */
function withCommands(comments: readonly string[], clock: number | null, evaluation?: string): string[] {
  const usualClock = evaluation !== undefined && comments.length === 1 && USUAL_COMMENT.exec(at(comments, 0))?.[1];
  if (usualClock) return [`${evaluation} ${usualClock}`];
  let commands = evaluation ?? '';
  const texts = [commands];
  for (const comment of comments) {
    const kept = evaluation === undefined ? comment : comment.replace(ANY_EVAL, '');
    const found = kept.match(ANY_COMMAND);
    for (const command of found ?? []) commands += ` ${command}`;
    texts.push(found ? kept.replace(ANY_COMMAND, '') : kept);
  }
  texts[0] = clock === null || hasClockCommand(commands) ? commands : `${commands} [%clk ${makeClockReading(clock)}]`;
  return texts;
}

/** An ending belongs to no move, and the story has told it. */
function keyNote(moment: Moment | undefined): string[] {
  if (!moment || moment.kind === 'ending') return [];
  return [moment.deciding ? 'The deciding moment.' : 'A key moment.'];
}

function annotated(
  node: MoveNode,
  move: CommentedMove,
  moment: Moment | undefined,
  bestLine: () => string[],
): MoveNode {
  const evaluation = move.eval ? makeEvalCommand(move.eval, move.depth ?? 0) : '';
  const comments = withCommands(node.comments, move.clock, evaluation);
  if (!isError(move.label)) {
    if (move.praise) comments.push(ourNote([...keyNote(moment), move.praise].join(' ')));
    return { san: node.san, nags: node.nags, comments, variations: node.variations };
  }
  // The user's own glyph stands. Our comment then opens differently, so that the glyph is never taken for ours.
  const hasGlyph = node.nags.some((nag) => nag <= LAST_MOVE_GLYPH);
  const variation = isUnchecked(move) ? "the engine's quick line, not checked" : 'better';
  const verdict = hasGlyph ? `Graded ${move.label}.` : `${capitalise(move.label)}.`;
  return {
    san: node.san,
    nags: hasGlyph ? node.nags : [ERROR_NAGS[move.label], ...node.nags],
    comments: [...comments, ourNote([verdict, ...keyNote(moment), move.explanation?.text].join(' '))],
    variations: [
      ...node.variations,
      ...(move.best && !isCleared(move) ? [plainLine(bestLine(), [ourNote(variation)])] : []),
    ],
  };
}

/** The game with the user's notes and ours. The same analysis and viewpoint always give the same bytes. */
export function annotatedPgn(
  game: Game,
  analysis: Analysis | undefined,
  scale: Scale,
  viewpoint?: Viewpoint,
  humanAt?: HumanAt,
  notes: PositionNotes = { standing: [], former: [] },
): string {
  // Scores read back from our own export say less than the export does, so it is kept as it is.
  const isOurExport =
    analysis?.effort === 'file' && new RegExp(`\\[${ANALYSIS_TAG} .*; ${scale} scale"`).test(game.text);
  if (!analysis || isOurExport) {
    const { comments, moves } = withPositionNotes(treeOf(game, 'keep'), game, notes);
    const timed = moves.map((node, ply) => ({
      ...node,
      comments: withCommands(node.comments, game.clocks?.[ply] ?? null),
    }));
    return makePgn(game, { comments, moves: timed });
  }
  const { line, moves, story } = commentaryOn(game, analysis, scale, viewpoint, humanAt);
  const tree = withPositionNotes(treeOf(game, 'drop', line), game, notes);
  const start = game.fen === null ? null : analysis.positions[0];
  const tags = { ...game.tags };
  tags[ANALYSIS_TAG] = `${analysis.evaluator}; ${analysis.effort}; ${scale} scale`;
  return makePgn(
    { fen: game.fen, result: game.result, tags },
    {
      comments: [
        ...withCommands(tree.comments, null, start ? makeEvalCommand(start.score, start.depth) : ''),
        ourNote(story.text),
      ],
      moves: tree.moves.map((node, ply) =>
        annotated(
          node,
          at(moves, ply),
          story.moments.find((moment) => moment.ply === ply),
          () => shownLineAt(line, analysis, ply),
        ),
      ),
    },
  );
}
