import type { Game } from '../chess/game.ts';
import { makeClockReading } from '../chess/time/clock.ts';
import { makeEvalCommand } from './commands.ts';
import { parseGame } from './game.ts';
import { factsIn, mergeTags } from './merge-tags.ts';
import { mergeLines, NO_LINE } from './notes.ts';
import { sharedPlies } from './sameness.ts';
import { tokensOf } from './tokens.ts';
import { type Line, type MoveNode, treeOf } from './tree.ts';
import { makePgn } from './writer.ts';

const RAW_MEASURES = /\[%(?:clk|eval)\s[^\]]*\]/g;

/** With its clocks and scores written as they were understood, so that two records' can stand side by side. */
function notesOf(game: Game): Line {
  const withMeasures = (comments: string[], ply: number): string[] => {
    const [left, score] = [game.clocks?.[ply - 1] ?? null, game.evals?.[ply] ?? null];
    const depth = Number(/\[%eval\s[^\],]*,\s*(\d+)/.exec(comments.join(' '))?.[1] ?? 0);
    const understood = (command: string) => ((command.startsWith('[%clk') ? left : score) === null ? command : '');
    return [
      ...(left === null ? [] : [`[%clk ${makeClockReading(left)}]`]),
      ...(score === null ? [] : [makeEvalCommand(score, depth)]),
      ...comments.map((comment) => comment.replace(RAW_MEASURES, understood)),
    ];
  };
  const { comments, moves } = treeOf(game);
  return {
    comments: withMeasures(comments, 0),
    moves: moves.map((node, ply) => ({ ...node, comments: withMeasures(node.comments, ply + 1) })),
  };
}

/** Two engines' scores are not mixed where one has them all, so the record with more of them comes first. */
function byScores(a: Game, b: Game): [Game, Game] {
  const scores = ({ evals }: Game) => evals?.filter((score) => score !== null) ?? [];
  const [first, second] = [scores(a), scores(b)];
  return (first.length - second.length || Number(JSON.stringify(first) >= JSON.stringify(second))) > 0
    ? [a, b]
    : [b, a];
}

function written(game: Pick<Game, 'fen' | 'result' | 'tags'>, line: Line): Game {
  const text = makePgn(game, line).trim();
  return parseGame(tokensOf(text), text).game;
}

const isSameRecord = (a: Game, b: Game): boolean =>
  a.text === b.text && JSON.stringify(a.tags) === JSON.stringify(b.tags);

/**
 * One game from two records of it, field by field: the longer line, the result, every tag, clock, score and note. Their
 * order makes no difference to what it holds. A record that has it all already is returned as it was written.
 */
export function mergeCopies(a: Game, b: Game): Game {
  if (isSameRecord(a, b)) return a;
  const plies = Math.max(a.moves.length, b.moves.length);
  const [first, second] = byScores(a, b);
  const [ofFirst, ofSecond] = [notesOf(first), notesOf(second)];
  const line = mergeLines(ofFirst, ofSecond);
  const result = a.result === '*' ? b.result : a.result;
  const tags = mergeTags(factsIn(a, plies), factsIn(b, plies), false);
  const hasAll = (game: Game) =>
    game.result === result &&
    JSON.stringify([
      mergeTags(factsIn(game, plies), {}, false),
      mergeLines(game === first ? ofFirst : ofSecond, NO_LINE),
    ]) === JSON.stringify([tags, line]);
  return [a, b].find(hasAll) ?? written({ fen: a.fen, result, tags }, line);
}

/** For two records that a person has said are one game. Where they disagree `kept` is right, and the other's moves become a variation. */
export function mergeInto(kept: Game, other: Game): Game {
  const shared = sharedPlies(kept, other);
  const [own, theirs] = [notesOf(kept), notesOf(other)];
  const withoutClocks = (moves: MoveNode[]) =>
    moves.map((node) => ({
      ...node,
      comments: node.comments.map((comment) =>
        comment.replace(RAW_MEASURES, (command) =>
          (command.startsWith('[%clk') ? kept.clocks : kept.evals) ? '' : command,
        ),
      ),
    }));
  const [parting, [first, ...rest]] = [own.moves[shared], withoutClocks(theirs.moves.slice(shared))];
  let agreed = theirs.moves;
  if (parting && first) {
    // An earlier merge the other way round has made the kept moves a variation of the other's.
    const ownWay = first.variations.find(({ moves }) =>
      moves.every(({ san }, ply) => san === own.moves[shared + ply]?.san),
    );
    const variations = first.variations.filter((variation) => variation !== ownWay);
    parting.variations = [...parting.variations, { comments: [], moves: [{ ...first, variations }, ...rest] }];
    agreed = [...agreed.slice(0, shared), ...(ownWay?.moves ?? [])];
  }
  const line = mergeLines(own, { ...theirs, moves: withoutClocks(agreed) });
  const plies = line.moves.length;
  const tags = mergeTags(factsIn(kept, plies), factsIn(other, Number.POSITIVE_INFINITY), true);
  const merged = written({ fen: kept.fen, result: kept.result === '*' ? other.result : kept.result, tags }, line);
  return isSameRecord(merged, kept) ? kept : merged;
}
