// A game's shape in two to four sentences. A reason is a clause of its own, so that nothing else waits for a check.

import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { capitalise, count } from '../../wording.ts';
import { keyMoments, type Moment } from '../moments.ts';
import type { Prelude } from '../prelude.ts';
import { moveName } from '../reviewed-move.ts';
import { type Decided, type Shape, shapeOf, type Turn } from '../story.ts';
import type { StoryInput } from '../story-input.ts';
import { isBig, isStronger, type Lead } from '../stretches.ts';
import { clockUseInWords, endingInWords, endingOf, inWords, personIn, standingOf } from './ending.ts';
import { momentInWords } from './moments.ts';

export interface Story {
  text: string;
  shape: Shape['kind'];
  /** Whose side it is told from. */
  side: Color;
  /** Whether that side is spoken to as "you". */
  isReader: boolean;
  moments: Moment[];
}

type Sentences = (string | null)[];
type Shaped<Kind> = Shape & { kind: Kind };

/** So that a run of like games does not read alike. A game always gets the same one. */
const oneOf = ({ moves }: StoryInput, ...ways: string[]): string => at(ways, (moves.length >> 1) % ways.length);

const numberAt = ({ positions }: StoryInput, position: number): number =>
  at(positions, Math.min(position, positions.length - 2)).fullmoves;

/** The reader's own moves need no owner. */
function whoseMove(input: StoryInput, ply: number): string {
  const move = at(input.moves, ply);
  return move.color === input.viewpoint.color
    ? moveName(move)
    : `${personIn(input, move.color).your} ${moveName(move)}`;
}

/** The next sentence tells of a draw that follows at once. */
function reasonFor({ course, moves, gists }: StoryInput, ply: number): string | null {
  const isDrawn = (course.ending === 'stalemate' || course.ending === 'repetition') && moves.length - ply <= 2;
  return gists[ply] && !isDrawn ? `, which ${gists[ply]}` : null;
}

/** "by move 12". The number is that of a move with the lead on both sides of it. */
function sinceWhen(input: StoryInput, { from, gift }: Lead, withReason = false): string {
  if (from === 0) return 'at the start';
  if (gift === null) return `by move ${numberAt(input, from + 1)}`;
  const reason = withReason && reasonFor(input, gift);
  return `${from > gift + 1 ? 'soon ' : ''}after ${whoseMove(input, gift)}${reason ? `${reason},` : ''}`;
}

const leadInWords = (input: StoryInput, lead: Lead, withReason = false): string =>
  `${sinceWhen(input, lead, withReason)} ${standingOf(input, lead)}`;

/** A lead that came just before the turn is given no number, which would be the turn's own. */
function leadBefore(input: StoryInput, lead: Lead, turn: Turn | null): string {
  const isJustBefore = turn && lead.gift === null && numberAt(input, lead.from + 1) >= numberAt(input, turn.ply);
  return capitalise(isJustBefore ? standingOf(input, lead) : leadInWords(input, lead));
}

function swingsInWords(input: StoryInput, leads: readonly Lead[]): string {
  const [first, second] = leads.slice(-2).map((lead) => leadInWords(input, lead));
  if (leads.length === 2) return capitalise(`${first}, but ${second}.`);
  return `${oneOf(input, 'The lead kept changing hands', 'This one swung back and forth')}: ${first}, and ${second}.`;
}

function evenInWords(input: StoryInput, { stretch }: Prelude & { kind: 'even' }): string {
  const [{ standing, from, to }, { positions, moves }] = [stretch, input];
  if (from === 0 && to === moves.length)
    return standing === 'open' ? 'Neither side ever had a big lead.' : `The game was ${standing} from start to finish.`;
  const next = at(positions, to).fullmoves;
  if (from > 0) {
    const until = to === moves.length ? 'on' : `to move ${next - 1}`;
    return `From move ${at(positions, from).fullmoves + 1} ${until} the game was ${standing}.`;
  }
  const long = count(next - at(positions, 0).fullmoves, 'move');
  if (standing === 'open') return `For ${long} neither side had a big lead.`;
  return oneOf(
    input,
    `The first ${long} were ${standing}.`,
    `There was little between the two sides in the first ${long}.`,
  );
}

function preludeInWords(input: StoryInput, prelude: Prelude | null, turn: Turn | null = null): string | null {
  switch (prelude?.kind) {
    case undefined:
    case 'early':
      return null;
    case 'even':
      return evenInWords(input, prelude);
    case 'lead':
      return `${leadBefore(input, prelude.lead, turn)}.`;
    case 'comeback':
      return `${capitalise(leadInWords(input, prelude.lead))}, but ${personIn(input, prelude.back.side).you} got back into the game.`;
    case 'swings':
      return swingsInWords(input, prelude.leads);
    case 'chance':
      return `${personIn(input, prelude.chance.side).You} let a big chance go by on move ${numberAt(input, prelude.ply)}.`;
  }
}

const HURRY_STEP = 5;

/** The clock or the kind of ending, to open a sentence. */
function settingOf({ hurry, ending }: Turn): string | null {
  if (hurry?.isScramble) return 'in a time scramble';
  if (hurry) return `with under ${HURRY_STEP * (Math.floor(hurry.seconds / HURRY_STEP) + 1)} seconds left,`;
  return ending && { pawn: 'in the pawn ending', rook: 'in the rook ending', other: 'in the endgame' }[ending];
}

/** `deed` leads up to the move, and `link` opens the sentence if its setting does not. */
function turnInWords(input: StoryInput, turn: Turn, link: string, deed?: string): string {
  const move = at(input.moves, turn.ply);
  const did = deed ?? (turn.fault === 'blunder' ? 'blundered with' : 'went wrong with');
  const clause = `${personIn(input, move.color).you} ${did} ${moveName(move)}${reasonFor(input, turn.ply) ?? ''}.`;
  const setting = settingOf(turn);
  const opening = setting && link === 'But' ? `But ${setting}` : (setting ?? link);
  return capitalise(`${opening} ${clause}`.trimStart());
}

/** In plies. */
const SOON = 6;

/** A link says only when. "Then" would say that nothing happened in between. */
function linkAfter(input: StoryInput, prelude: Prelude | null, { ply }: Turn): string {
  const after = (position: number) => (ply - position <= SOON ? 'Then' : 'Later');
  switch (prelude?.kind) {
    case undefined:
      return '';
    case 'early':
      return oneOf(input, 'Early on', 'Still in the opening,');
    case 'even':
      return after(prelude.stretch.to);
    case 'lead':
      return after(prelude.lead.to);
    case 'chance':
      return after(prelude.ply);
    case 'swings':
      return after(at(prelude.leads, prelude.leads.length - 1).to);
    case 'comeback':
      return after(prelude.back.to);
  }
}

/** What followed the turn, and how the game ended. */
function finishInWords(input: StoryInput, { turn, kept, finish }: Decided): Sentences {
  const [ending, clock, own] = [endingOf(input), clockUseInWords(input), input.viewpoint.color];
  const ended = inWords(input, ending);
  const isLate = (position: number) => input.moves.length - position < SOON;
  const andEnded = (clause: string, subject: Color) => [
    capitalise(`${clause}, and ${subject === ending.subject ? ending.rest : ended}.`),
    clock,
  ];
  // How the sides stood just before a mate goes without saying.
  if (finish && input.course.ending === 'checkmate' && isLate(finish.from)) {
    if (finish.gift === null) return [`${capitalise(ended)}.`];
    if (!turn) return [capitalise(`${sinceWhen(input, finish, true)} ${ended}.`)];
  }
  if (finish?.gift === null && finish.to === input.moves.length)
    return [capitalise(`${standingOf(input, finish)} when ${ended}.`), clock];
  if (finish) return andEnded(leadInWords(input, finish, !turn), own);
  if (!kept || !turn || isLate(turn.ply + 1)) return [`${capitalise(ended)}.`, clock];
  const { you } = personIn(input, kept.standing === 'better' ? kept.side : own);
  if (kept.standing === 'better') return andEnded(`from there ${you} had the upper hand`, kept.side);
  if (kept.side !== own) return andEnded(`${you} never recovered`, own);
  return andEnded(`from there ${you} ${oneOf(input, 'never let go', 'stayed on top', 'had the upper hand')}`, own);
}

/** For a win with no move to blame, the leads tell the story. */
function unblamedInWords(input: StoryInput, shape: Shaped<'blunder' | 'outplayed'>): Sentences {
  const { prelude, finish } = shape;
  const start = preludeInWords(input, prelude);
  const told = prelude?.kind === 'lead' && prelude.lead.side === finish?.side ? prelude.lead : null;
  const isTold = told && finish && (!isStronger(finish, told) || (isBig(told) && finish.gift === null));
  if (start && !isTold) return [start, ...finishInWords(input, shape)];
  const lead = told ?? finish;
  return [
    lead && `${capitalise(leadInWords(input, lead, true))}.`,
    ...finishInWords(input, { ...shape, finish: null }),
  ];
}

function thrownWinInWords(input: StoryInput, shape: Shaped<'thrownWin' | 'swindle'>): Sentences {
  const { lead, back, turn, kept } = shape;
  const [start, other] = [leadBefore(input, lead, turn), personIn(input, opposite(lead.side))];
  const end = finishInWords(input, shape);
  if (!turn || back?.to === turn.ply) {
    const lapse = back ? `${other.you} got back into the game` : 'it did not last';
    return [`${start}, but ${lapse}.`, turn && turnInWords(input, turn, 'Then'), ...end];
  }
  const letGo = input.course.result === '1/2-1/2' ? 'let it slip with' : `let ${other.you} back in with`;
  const deed =
    kept?.standing === 'clearlyBetter' || back?.standing === 'clearlyBetter'
      ? 'threw it all away with'
      : back
        ? letGo
        : undefined;
  if (shape.kind === 'thrownWin') return [`${start}.`, turnInWords(input, turn, 'But', deed), ...end];
  const reward = oneOf(input, 'It paid off when', 'The reward came when', 'Then');
  return [`${start}, but ${other.you} played on.`, turnInWords(input, turn, reward, deed), ...end];
}

function slideInWords(input: StoryInput, { prelude, start, reached }: Shaped<'slide'>): Sentences {
  const span = `from about move ${numberAt(input, start.from)} to move ${numberAt(input, reached.from)}`;
  const [loser, winner] = [personIn(input, start.side), personIn(input, reached.side)];
  const slide =
    start.side === input.viewpoint.color
      ? `No single move lost this one: ${loser.your} position slipped a little at a time, ${span}.`
      : `${winner.You} built up a lead step by step, ${span}.`;
  return [preludeInWords(input, prelude), slide, `${capitalise(endingInWords(input))}.`, clockUseInWords(input)];
}

/** For a game that ended off the board, or with no side to blame. */
function stoppedInWords(input: StoryInput, shape: Extract<Shape, { board: unknown }>): Sentences {
  const { kind, prelude, board } = shape;
  const start = prelude?.kind === 'early' ? 'The game had hardly begun.' : preludeInWords(input, prelude);
  const ending = endingInWords(input);
  const told = prelude?.kind === 'even' ? prelude.stretch : prelude?.kind === 'lead' ? prelude.lead : null;
  if (start && (!board || told?.to === input.moves.length || !('dropper' in shape || kind === 'unfinished')))
    return [start, `${capitalise(ending)}.`, clockUseInWords(input)];
  const last = prelude?.kind === 'lead' ? prelude.lead : prelude?.kind === 'swings' ? prelude.leads.at(-1) : null;
  const standing = board && standingOf(input, board, last?.side === board.side && last.standing === board.standing);
  if (start && kind !== 'unfinished') return [start, capitalise(`${standing} when ${ending}.`), clockUseInWords(input)];
  return [start, `${capitalise(ending)}.`, standing && `At that point ${standing}.`, clockUseInWords(input)];
}

function sentencesOf(input: StoryInput, shape: Shape): Sentences {
  switch (shape.kind) {
    case 'noMoves':
      return ['No move was played.'];
    case 'blunder':
    case 'outplayed': {
      const { prelude, turn } = shape;
      if (!turn) return unblamedInWords(input, shape);
      const middle = turnInWords(input, turn, linkAfter(input, prelude, turn));
      return [preludeInWords(input, prelude, turn), middle, ...finishInWords(input, shape)];
    }
    case 'cleanWin': {
      const [{ You, you, were }, { turn }] = [personIn(input, shape.safe.side), shape];
      const start = oneOf(input, `${You} ${were} never in trouble.`, `At no point ${were} ${you} in danger.`);
      return [start, turn && turnInWords(input, turn, ''), ...finishInWords(input, shape)];
    }
    case 'seeSaw': {
      const { leads, turn } = shape;
      const middle = turn && turnInWords(input, turn, linkAfter(input, { kind: 'swings', leads }, turn));
      return [swingsInWords(input, leads), middle, ...finishInWords(input, shape)];
    }
    case 'thrownWin':
    case 'swindle':
      return thrownWinInWords(input, shape);
    case 'missedChance': {
      const { prelude, chance, turn } = shape;
      const what =
        chance.standing === 'safe' ? 'a way back into the game' : isBig(chance) ? 'a big chance' : 'a real chance';
      const middle = turnInWords(input, turn, linkAfter(input, prelude, turn), `had ${what}, but played`);
      return [preludeInWords(input, prelude, turn), middle, ...finishInWords(input, shape)];
    }
    case 'slide':
      return slideInWords(input, shape);
    default:
      return stoppedInWords(input, shape);
  }
}

export function storyOf(input: StoryInput): Story {
  const shape = shapeOf(input);
  return {
    text: sentencesOf(input, shape).filter(Boolean).join(' '),
    shape: shape.kind,
    side: input.viewpoint.color,
    isReader: input.viewpoint.isReader,
    moments: keyMoments(input, shape).map((moment) => momentInWords(input, moment)),
  };
}
