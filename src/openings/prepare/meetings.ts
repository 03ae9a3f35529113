// Where one player's openings run into another's.

import { parseSan } from 'chessops/san';
import type { Color } from '../../chess/game.ts';
import { positionKey } from '../../chess/path.ts';
import { fenOf, startPosition } from '../../chess/position.ts';
import { USUAL_SLOPE } from '../../grading/expected-result.ts';
import { labelInWords, type MoveLabel } from '../../grading/labels.ts';
import { type Advice, adviceOn, type Example } from '../../history/advice.ts';
import type { OpenGame } from '../../history/moments.ts';
import { count, figure } from '../../wording.ts';
import type { Chosen } from '../chosen.ts';
import { errorGroupsIn, isWorthBlaming } from '../errors.ts';
import { extended, type OpeningLine, START_LINE } from '../line.ts';
import { treeListId } from '../list-ids.ts';
import type { Repertoire } from '../repertoire/repertoire.ts';
import {
  type Branch,
  branchesOf,
  type OpeningTree,
  type Results,
  resultsOf,
  type TreeGame,
  type Visit,
} from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { lineInWords, scoringInWords } from '../words.ts';

const BOTH = ['player', 'opponent'] as const;
export type Who = (typeof BOTH)[number];

/** A likely line, as far as both have been. The player's moves are their repertoire's, wherever it has one. */
export interface Meeting extends Record<Who, Results> {
  line: string[];
  fen: string;
  opening: string | null;
  /** Of the position, among the games of either. */
  list: string;
  /** The move that takes the other off known ground. */
  parting: { by: Who; san: string; uci: string; games: number; label: MoveLabel | null } | null;
  /** The first errors on the way there, each with the better move in SAN and the game that it was found in. */
  errors: { by: Who; ply: number; label: MoveLabel; best: string | null; example: Example }[];
  /** The ply of the opponent's first move that the player's repertoire has no answer to. Null without a repertoire. */
  unanswered: number | null;
  summary: string;
}

export interface TwoTrees extends Record<Who, OpeningTree> {
  /** The opponent's. */
  color: Color;
  name: string;
  open: Record<Who, OpenGame>;
  /** The player's. */
  repertoire: Repertoire;
  chosen: Chosen;
}

interface Setting extends TwoTrees {
  /** The games with an error that was repeated and has stopped: nobody means to go that way again. */
  outgrown: ReadonlySet<TreeGame>;
}

const MOST_LINES = 4;
const MOST_PLIES = 20;
const MOST_ERRORS = 2;
const LEAST_CHANCE = 0.03;
/** A move is as likely as its side has chosen it. A game counts half after so many more, and never for nothing. */
const [HALF_LIFE, OLD_WEIGHT] = [40, 0.01];

/** A move still to be followed. */
interface Continuation {
  from: OpeningLine;
  branch: Branch;
  by: Who;
  chance: number;
  errors: Meeting['errors'];
}

const otherOf = (who: Who): Who => (who === 'player' ? 'opponent' : 'player');

function waysFrom(sides: Setting, from: OpeningLine, chance: number, errors: Continuation['errors']): Continuation[] {
  const by: Who = from.position.turn === sides.color ? 'opponent' : 'player';
  if (from.sans.length >= MOST_PLIES) return [];
  const [uci] = by === 'player' ? (sides.repertoire.at(from.position)?.moves ?? []) : [];
  if (uci) return [{ from, branch: { uci, visits: sides.player.playsOf(from.position, uci) }, by, chance, errors }];
  const visits = sides[by].visitsTo(from.position);
  const newest = sides[by].games.length - 1;
  const freshness = (game: TreeGame) => (sides.outgrown.has(game) ? 0 : 0.5 ** ((newest - game.index) / HALF_LIFE));
  const weightOf = (some: readonly Visit[]) => some.reduce((sum, { game }) => sum + freshness(game) + OLD_WEIGHT, 0);
  const all = weightOf(visits);
  return branchesOf(visits)
    .map((branch) => ({ from, branch, by, chance: (chance * weightOf(branch.visits)) / all, errors }))
    .sort((a, b) => b.chance - a.chance);
}

function summaryOf(
  { line, player, opponent, parting, errors, unanswered }: Omit<Meeting, 'summary'>,
  name: string,
): string {
  const record = (results: Results) => `${count(results.games, 'game')}${scoringInWords(results)}`;
  const moveAt = (ply: number) => lineInWords([...line, parting?.san ?? ''].slice(0, ply + 1), ply);
  const been =
    player.games > 0
      ? `You have been here in ${record(player)}; ${name} in ${record(opponent)}.`
      : `Your repertoire leads here, where ${name} has been in ${record(opponent)}.`;
  const sentences = line.length > 0 ? [been] : [];
  if (parting) {
    const often = (of: Results) =>
      moveAt(line.length) + (of.games > 1 ? ` (${figure(parting.games)} of ${figure(of.games)})` : '');
    sentences.push(
      parting.by === 'opponent'
        ? `From here ${name} has played ${often(opponent)}, which you have not met.`
        : `From here ${parting.games > 0 ? `you have played ${often(player)}` : `your repertoire has ${moveAt(line.length)}`}, which ${name} has not met in these games.`,
    );
  }
  if (unanswered !== null) sentences.push(`Your repertoire has no answer to ${moveAt(unanswered)}.`);
  for (const { by, ply, label, best, example } of errors) {
    // Its check has found no error in it.
    if (example.isChecked && !best) continue;
    const better = best && example.isChecked ? `; ${lineInWords([...line.slice(0, ply), best], ply)} is better` : '';
    sentences.push(`${by === 'player' ? 'Your' : `${name}'s`} ${moveAt(ply)} is ${labelInWords(label)}${better}.`);
  }
  return sentences.join(' ');
}

/** Takes the advice on each of its errors, where there is any that is new. */
export function advisedMeeting(meeting: Meeting, advice: readonly (Advice | undefined)[], name: string): Meeting {
  const errors = meeting.errors.map((error, index) => {
    const found = advice[index];
    return found
      ? { ...error, best: found.best?.san ?? null, example: { ...error.example, isChecked: found.isChecked } }
      : error;
  });
  return { ...meeting, errors, summary: summaryOf({ ...meeting, errors }, name) };
}

function betterAt({ game, ply }: Visit, open: OpenGame) {
  const opened = open(game.id);
  const advice = opened && adviceOn(opened, ply, null);
  return { best: advice?.best?.san ?? null, example: { gameId: game.id, ply, isChecked: advice?.isChecked ?? false } };
}

/** Takes the likeliest move each time, and leaves the others in `later`. */
function follow(
  sides: Setting,
  way: Continuation,
  later: Continuation[],
): [OpeningLine, Meeting['parting'], Meeting['errors']] {
  const { from, branch, by, chance } = way;
  const line = extended(from, branch.uci);
  const verdict = verdictOn(branch.visits, sides[by].scale);
  const [label, errors] = [verdict?.label ?? null, [...way.errors]];
  const isChosen = by === 'player' && sides.chosen.has(from.position, branch.uci);
  if (verdict && !isChosen && errors.length < MOST_ERRORS && isWorthBlaming(verdict.label, line))
    errors.push({
      by,
      ply: from.sans.length,
      label: verdict.label,
      ...betterAt(verdict.typical, sides.open[by]),
    });
  const isAnswered = by === 'opponent' && sides.repertoire.answers(line.position);
  if (!isAnswered && sides[otherOf(by)].visitsTo(line.position).length === 0)
    return [from, { by, san: line.sans.at(-1) ?? '', uci: branch.uci, games: branch.visits.length, label }, errors];
  // One game of each shows what happened once, often in a game between the two, and not what will.
  if (!sides.repertoire.at(line.position) && BOTH.every((who) => sides[who].visitsTo(line.position).length === 1))
    return [line, null, errors];
  const [next, ...others] = waysFrom(sides, line, chance, errors);
  later.push(...others);
  return next ? follow(sides, next, later) : [line, null, errors];
}

/** Takes a line in SAN. */
function unansweredIn({ repertoire, color }: TwoTrees, sans: readonly string[]): number | null {
  const position = startPosition(null);
  for (const [ply, san] of repertoire.isEmpty ? [] : sans.entries()) {
    const [move, isTheirs] = [parseSan(position, san), position.turn === color];
    if (move) position.play(move);
    if (isTheirs && !repertoire.answers(position)) return ply;
  }
  return null;
}

/** The likeliest first. */
export function meetingsOf(trees: TwoTrees): Meeting[] {
  const hasNone = (who: Who) => trees[who].visitsTo(START_LINE.position).length === 0;
  if (hasNone('opponent') || (hasNone('player') && trees.repertoire.isEmpty)) return [];
  const stopped = BOTH.flatMap((who) => errorGroupsIn(trees[who], USUAL_SLOPE)).filter(({ isCurrent }) => !isCurrent);
  const sides = { ...trees, outgrown: new Set(stopped.flatMap(({ errors }) => errors.map(({ game }) => game))) };
  const [ways, meetings] = [waysFrom(sides, START_LINE, 1, []), new Map<number, Meeting>()];
  while (meetings.size < MOST_LINES) {
    const way = ways.sort((a, b) => b.chance - a.chance).shift();
    if (!way || (meetings.size > 0 && way.chance < LEAST_CHANCE)) break;
    const [{ position, sans, opening }, parting, errors] = follow(sides, way, ways);
    const [fen, key] = [fenOf(position), positionKey(position)];
    const meeting = {
      line: sans,
      fen,
      opening: opening?.name ?? null,
      list: treeListId(fen),
      player: resultsOf(sides.player.visitsTo(position)),
      opponent: resultsOf(sides.opponent.visitsTo(position)),
      parting,
      errors,
      unanswered: unansweredIn(sides, parting ? [...sans, parting.san] : sans),
    };
    if (!meetings.has(key)) meetings.set(key, { ...meeting, summary: summaryOf(meeting, sides.name) });
  }
  return [...meetings.values()];
}
