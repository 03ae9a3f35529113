// The wrong moves that somebody repeats, and how to answer them.

import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { fenOf, startPosition } from '../../chess/position.ts';
import { describeScore, type Score, seenBy } from '../../chess/score.ts';
import { EDGE_CP } from '../../explain/standing.ts';
import type { MoveLabel } from '../../grading/labels.ts';
import { type Advice, adviceOn, type Example } from '../../history/advice.ts';
import { MISTAKE } from '../../history/digest-moves.ts';
import { count, dateInWords, figure } from '../../wording.ts';
import { type ErrorGroup, errorGroupsIn, isWorthBlaming, sinceInWords } from '../errors.ts';
import { extended, lineTo, type OpeningLine } from '../line.ts';
import { treeListId } from '../list-ids.ts';
import { type Branch, branchesOf, type OpeningTree, type Results, resultsOf, shortestOf, type Visit } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { lineInWords } from '../words.ts';

/** `games` are those with the move. One that was played once is given where few are repeated. */
export interface Target extends Results, Example {
  /** It ends with the wrong move. */
  line: string[];
  uci: string;
  /** After the wrong move. */
  fen: string;
  opening: string | null;
  label: MoveLabel;
  /** The games in which they had the position. */
  of: number;
  list: string;
  isCurrent: boolean;
  /** The player's own games that reached the position before it. */
  ownGames: number;
  /** The answer, in SAN, and its first move in UCI. */
  reply: string[];
  replyUci: string | null;
  /** After the wrong move, from White's view. */
  eval: Score;
  summary: string;
  why: string;
  answer: string;
}

/** Before its game is opened. */
export interface Sighted {
  group: ErrorGroup;
  before: OpeningLine;
  reached: Visit[];
  branch: Branch;
  label: MoveLabel;
  typical: Visit;
  ownGames: number;
}

const [LEAST_TARGETS, MOST_TARGETS] = [3, 6];
/** The costliest so many are looked at more closely. */
const LOOKED_AT = 24;
/** A line that the player has had counts this many times as much. */
const WITHIN_REACH = 3;
/** The longer a line, the less likely it is to come again. */
const EACH_PLY = 0.9;
/** After playing a position well so many times, they know better. */
const LEARNT = 3;

const scoreAfter = ({ game: { grades, color }, ply }: Visit): number => grades?.score(ply + 1, color) ?? 0;

/** An early mistake that left them worse. */
const isWorthTellingOnce = (error: Visit): boolean =>
  error.ply < 2 * LAST_EARLY_MOVE &&
  (error.game.grades?.label(error.ply) ?? 0) >= MISTAKE &&
  scoreAfter(error) <= -EDGE_CP;

function sight(tree: OpeningTree, own: OpeningTree | undefined, group: ErrorGroup): Sighted[] {
  const shortest = shortestOf(group.errors);
  const before = lineTo(shortest);
  const reached = tree.visitsTo(before.position);
  const branch = branchesOf(reached).find(({ visits }) => visits.some(({ game }) => game === shortest.game));
  const verdict = branch && verdictOn(branch.visits, tree.scale);
  if (!verdict || !isWorthBlaming(verdict.label, extended(before, branch.uci))) return [];
  const isStillBetter = verdict.label === 'inaccuracy' && scoreAfter(verdict.typical) > 0;
  if (isStillBetter || group.rightSince >= LEARNT) return [];
  return [{ group, before, reached, branch, ...verdict, ownGames: own?.visitsTo(before.position).length ?? 0 }];
}

/** What is current first. Then what has cost them most, and what the player is likely to reach. */
export function sightTargets(tree: OpeningTree, own: OpeningTree | undefined, slope: number): Sighted[] {
  const worth = ({ group, before, ownGames }: Sighted) =>
    group.points * (ownGames > 0 ? WITHIN_REACH : 1) * EACH_PLY ** before.sans.length;
  const best = (some: ErrorGroup[]) =>
    some
      .slice(0, LOOKED_AT)
      .flatMap((group) => sight(tree, own, group))
      .sort((a, b) => Number(b.group.isCurrent) - Number(a.group.isCurrent) || worth(b) - worth(a));
  const repeated = best(errorGroupsIn(tree, slope)).slice(0, MOST_TARGETS);
  if (repeated.length >= LEAST_TARGETS) return repeated;
  const once = errorGroupsIn(tree, slope, (errors) => errors.length === 1 && isWorthTellingOnce(at(errors, 0)));
  return [...repeated, ...best(once)].slice(0, LEAST_TARGETS);
}

type Advised = Pick<Target, 'isChecked' | 'reply' | 'replyUci' | 'eval' | 'why' | 'answer'>;

/** A move that is no error after all has nothing to be punished by. */
export function adviceAgainst({ line, fen }: Pick<Target, 'line' | 'fen'>, advice: Advice): Advised {
  const { isChecked, isCleared, why, score } = advice;
  const [reply, white] = [
    isCleared ? { sans: [], uci: null } : advice.reply,
    seenBy(opposite(startPosition(fen).turn), score),
  ];
  const answer =
    isChecked && reply.uci
      ? `Answer ${lineInWords([...line, ...reply.sans], line.length)}. The engine's verdict: ${describeScore(white)}.`
      : '';
  return { isChecked, reply: reply.sans, replyUci: reply.uci, eval: white, why, answer };
}

/** Takes the typical game of what was sighted. */
export function showTarget(sighted: Sighted, analysed: AnalysedGame, name: string): Target {
  const { group, before, reached, branch, label, typical, ownGames } = sighted;
  const [{ sans, position, opening }, results] = [extended(before, branch.uci), resultsOf(branch.visits)];
  const [move, fen] = [lineInWords(sans, sans.length - 1), fenOf(position)];
  const often = reached.length === 1 ? 'only once' : `in ${figure(results.games)} of ${count(reached.length, 'game')}`;
  const last = results.lastPlayed ? `, ${results.games > 1 ? 'last ' : ''}on ${dateInWords(results.lastPlayed)}` : '';
  const since = sinceInWords(group, name);
  const reach = ownGames > 0 ? ` You have had the position before it in ${count(ownGames, 'game')}.` : '';
  return {
    gameId: typical.game.id,
    ply: typical.ply,
    line: sans,
    uci: branch.uci,
    fen,
    opening: opening?.name ?? null,
    label,
    ...results,
    of: reached.length,
    list: treeListId(fenOf(before.position), branch.uci),
    isCurrent: group.isCurrent,
    ownGames,
    summary: `${name} has played ${move} here ${often}${last}.${since}${reach}`,
    ...adviceAgainst({ line: sans, fen }, adviceOn(analysed, typical.ply, null)),
  };
}
