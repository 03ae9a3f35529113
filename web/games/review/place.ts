import { legalLine } from '../../../src/chess/notation.ts';
import { startPosition } from '../../../src/chess/position.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import type { Review } from '../../../src/explain/review.ts';
import type { TryResult } from '../../../src/practice/judge.ts';
import { FIRST_TRIES, type FirstTry } from '../../../src/practice/schedule.ts';
import { outcomesInWords } from '../../shared/coaching/tally.ts';
import type { Params } from '../../shell/params.ts';
import { type GivenLine, linesAbout, linesOfMoment, type ReviewLine, solutionOf, stateAt } from './lines.ts';

const STAGES = ['solving', 'hinted', 'answer', 'away', 'finished'] as const;

/** How the first try went, as in Train. `helped` is a moment that has had a hint, and no try yet. */
const MARKS = [...FIRST_TRIES, 'helped'] as const;
type Mark = (typeof MARKS)[number];

/** By each moment's `ply`. */
type Tally = Readonly<Partial<Record<number, Mark>>>;

/** The walk through the key moments. A player who steps off into the game is `away`, and can come back. */
export interface Walk {
  index: number;
  stage: (typeof STAGES)[number];
  /** The right move that the player found, in UCI. */
  found?: string;
  /** The last try, which was wrong and has been taken back. */
  wrong?: { uci: string; verdict: TryResult };
  /** A check has cleared the move while its question was on the screen. */
  isWithdrawn?: boolean;
  tally?: Tally;
}

export interface Place {
  /** How many moves of the game are played. The last of them is the one talked about, whatever line is shown. */
  ply: number;
  line?: ReviewLine;
  walk?: Walk;
}

export const isSolving = ({ walk }: Place): boolean => walk?.stage === 'solving' || walk?.stage === 'hinted';

/** The line on the board replaces the move that is talked about. */
export const isInstead = ({ ply, line }: Place): boolean => line !== undefined && line.root < ply;

export const momentShown = ({ story }: Review, { walk }: Place): Moment | undefined =>
  walk && walk.stage !== 'away' && walk.stage !== 'finished' ? story.moments[walk.index] : undefined;

/** How many moves lead to the position that is being asked. The player may be looking at an earlier one. */
export const askedPly = (review: Review, place: Place): number | undefined =>
  isSolving(place) ? momentShown(review, place)?.task?.ply : undefined;

const tasksOf = ({ story }: Review): Moment[] => story.moments.filter(({ task }) => task);

const isFirstTry = (mark: Mark | undefined): mark is FirstTry => mark !== undefined && mark !== 'helped';

/** Undefined for a moment that is not tried yet, or was skipped. */
export function firstTryAt(walk: Walk | undefined, { ply, task }: Moment): FirstTry | undefined {
  const mark = task ? walk?.tally?.[ply] : undefined;
  return isFirstTry(mark) ? mark : undefined;
}

function markAfter(old: Mark | undefined, { stage, found, wrong }: Walk): Mark | undefined {
  if (isFirstTry(old)) return old;
  if (found) return old === 'helped' ? 'hinted' : 'right';
  if (wrong || stage === 'answer') return 'wrong';
  return stage === 'hinted' ? 'helped' : old;
}

/** The tally goes along for as long as the walk lasts, and a second visit to a moment does not better it. */
export function withTally(review: Review, from: Place, to: Place): Place {
  const { walk } = to;
  if (!walk) return to;
  const shown = momentShown(review, to);
  const marks = tasksOf(review).flatMap((moment) => {
    const known = firstTryAt(from.walk, moment) ?? walk.tally?.[moment.ply] ?? from.walk?.tally?.[moment.ply];
    const mark = moment === shown ? markAfter(known, walk) : known;
    return mark ? [[moment.ply, mark] as const] : [];
  });
  return { ...to, walk: { ...walk, tally: Object.fromEntries(marks) } };
}

export function tallyInWords(review: Review, walk: Walk | undefined): { heading: string; others?: string } {
  const outcomes = tasksOf(review).map((moment) => firstTryAt(walk, moment) ?? 'skipped');
  return outcomes.length > 0 ? outcomesInWords(outcomes) : { heading: 'That was the game' };
}

export function linesShown(review: Review, place: Place): GivenLine[] {
  if (isSolving(place) || place.walk?.stage === 'finished') return [];
  const moment = momentShown(review, place);
  return moment ? linesOfMoment(review, moment) : linesAbout(review, place.ply);
}

/** A key moment's question. After the last one comes the finish. */
export function placeOfQuestion(review: Review, index: number): Place {
  const moment = review.story.moments[index];
  if (!moment) return { ply: review.moves.length, walk: { index: 0, stage: 'finished' } };
  return moment.task ? { ply: moment.task.ply, walk: { index, stage: 'solving' } } : placeOfAnswer(review, index);
}

/** The board keeps the position that was asked, with the move that was found, or else an arrow for the solution. */
export function placeOfAnswer(review: Review, index: number, found?: string): Place {
  const moment = review.story.moments[index];
  if (!moment) return placeOfQuestion(review, index);
  const place: Place = { ply: moment.ply + 1, walk: { index, stage: 'answer', found } };
  const solution = solutionOf(review, moment);
  if (!found || !moment.task) return { ...place, line: solution };
  const own: ReviewLine = { kind: 'own', root: moment.task.ply, moves: [found], step: 1 };
  return { ...place, line: solution?.moves[0] === found ? { ...solution, step: 1 } : own };
}

/** A try is left out, but for its mark in the tally: a reload asks the question again. */
export function addressOf({ ply, line, walk }: Place): Params {
  const own = line?.kind === 'own' ? line : undefined;
  const shown = line && !own && line.kind !== 'try' ? line : undefined;
  return {
    ply: ply || undefined,
    line: own?.moves.slice(0, own.step).join('-'),
    instead: own && own.root < ply ? 1 : undefined,
    show: shown?.kind,
    step: shown?.step,
    moment: walk && walk.index + 1,
    stage: walk?.stage,
    found: walk?.found,
    tally:
      Object.entries(walk?.tally ?? {})
        .map((entry) => entry.join('.'))
        .join('-') || undefined,
  };
}

const within = (value: Params[string], most: number): number =>
  Math.max(0, Math.min(most, Math.floor(Number(value)) || 0));

const legalAt = (review: Review, ply: number, moves: Params[string]): string[] =>
  legalLine(startPosition(stateAt(review, ply).fen), String(moves ?? '').split('-'));

function tallyFrom(address: Params, review: Review): Tally {
  const listed = String(address.tally).split('-');
  return Object.fromEntries(
    tasksOf(review).flatMap(({ ply }) =>
      MARKS.filter((mark) => listed.includes(`${ply}.${mark}`)).map((mark) => [ply, mark]),
    ),
  );
}

function walkFrom(address: Params, review: Review): Place {
  const ply = within(address.ply, review.moves.length);
  const index = Number(address.moment) - 1;
  const moment = review.story.moments[index];
  if (!moment) return { ply };
  const stage = STAGES.find((each) => each === address.stage) ?? 'solving';
  const tally = tallyFrom(address, review);
  if (stage === 'away' || stage === 'finished') return { ply, walk: { index, stage, tally } };
  const { task } = moment;
  if (stage !== 'answer' && task) return { ply: Math.min(ply || task.ply, task.ply), walk: { index, stage, tally } };
  const [found] = task ? legalAt(review, task.ply, address.found) : [];
  return { ply: moment.ply + 1, walk: { index, stage: 'answer', found, tally } };
}

/** As an address's `moment`: the deciding one, or else the first. A link can say so before the game is analysed. */
export const KEY_MOMENT = 'key';

/** Whatever does not fit this review is dropped. */
export function placeFrom(address: Params, review: Review): Place {
  const { moments } = review.story;
  if (address.moment === KEY_MOMENT && moments.length > 0) {
    const deciding = moments.findIndex((moment) => moment.deciding);
    return placeOfQuestion(review, Math.max(0, deciding));
  }
  const place = walkFrom(address, review);
  if (isSolving(place)) return place;
  const shown = linesShown(review, place).find(({ kind }) => kind === address.show);
  if (shown) return { ...place, line: { ...shown, step: within(address.step, shown.moves.length) } };
  const root = address.instead ? Math.max(0, place.ply - 1) : place.ply;
  const moves = legalAt(review, root, address.line);
  return moves.length > 0 ? { ...place, line: { kind: 'own', root, moves, step: moves.length } } : place;
}

/** The right move that the player found is on the board, and they have not explored from it. */
export const isAtFound = ({ line, walk }: Place): boolean =>
  line?.kind === 'own' && line.moves.length === 1 && line.moves[0] === walk?.found;

/** The review's lines are read afresh. What the player did stays as it is, though no address holds a try. */
function atSameMoment(place: Place, walk: Walk, review: Review): Place {
  const kept = { ...place, walk };
  if (askedPly(review, kept) !== undefined) return kept;
  const fresh = placeFrom(addressOf(kept), review);
  const { line } = place;
  if (!line || line.kind === 'try') return fresh;
  if (line.kind === 'own') return { ...fresh, line };
  const isFoundReplaced = line.moves[0] === walk.found && fresh.line?.moves[0] !== walk.found;
  return isFoundReplaced ? { ...fresh, line: placeOfAnswer(review, walk.index, walk.found).line } : fresh;
}

/** A check or a deeper analysis brings other lines and moments. If this moment is gone, the walk resumes at the next. */
export function carriedOver(place: Place, from: Review, to: Review): Place {
  if (from === to) return place;
  const { ply, walk } = place;
  const old = walk && walk.stage !== 'finished' && from.story.moments[walk.index];
  if (!old) return place.line?.kind === 'own' ? place : placeFrom(addressOf(place), to);
  const { moments } = to.story;
  const same = moments.findIndex((each) => each.ply === old.ply && each.kind === old.kind);
  if (same >= 0) {
    const carried = atSameMoment(place, { ...walk, index: same }, to);
    const isWithdrawn = walk.isWithdrawn || (momentShown(from, place)?.task && !moments[same]?.task);
    return isWithdrawn && carried.walk ? { ...carried, walk: { ...carried.walk, isWithdrawn } } : carried;
  }
  const next = moments.findIndex((each) => each.ply >= old.ply);
  const index = next < 0 ? moments.length - 1 : next;
  return placeFrom(addressOf({ ply, walk: { index, stage: 'away', tally: walk.tally } }), to);
}
