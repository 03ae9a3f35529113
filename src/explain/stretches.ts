// What can be said of a part of a game. Scores are noisy, so each claim needs a margin in every position that it covers.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { SCORE_CAP } from '../chess/score.ts';
import { isError, LABEL_RULES } from '../grading/labels.ts';
import { WON_CP } from './standing.ts';
import type { StoryInput } from './story-input.ts';

const atLeast = (means: number, needs: number) => ({ means: [means, SCORE_CAP], needs: [needs, SCORE_CAP] }) as const;
const within = (means: number, needs: number) => ({ means: [-means, means], needs: [-needs, needs] }) as const;

/**
 * The lowest and highest scores, in one side's centipawns, that each standing `means` and that it `needs` to be told.
 * The margin grows with the lead, since engines differ most in how they score a large one.
 */
export const STANDINGS = {
  winning: atLeast(500, 780),
  muchBetter: atLeast(300, 520),
  clearlyBetter: atLeast(150, 235),
  better: atLeast(80, 160),
  safe: atLeast(-149, -80),
  alive: atLeast(-299, -220),
  level: within(79, 45),
  close: within(149, 100),
  open: within(299, 200),
};
export type Standing = keyof typeof STANDINGS;

/** The strongest first. */
export const CLEAR_LEADS = ['winning', 'muchBetter', 'clearlyBetter'] as const;
export const LEADS = [...CLEAR_LEADS, 'better'] as const;
export type LeadStanding = (typeof LEADS)[number];

/** How a side stood in every position from one to another. A position goes by the number of moves played. */
export interface Stretch<Kind extends Standing = Standing> {
  side: Color;
  standing: Kind;
  from: number;
  to: number;
}

const seenFrom = (side: Color, cp: number): number => (side === 'white' ? cp : 0 - cp);

export const scoreAt = ({ course }: StoryInput, side: Color, position: number): number =>
  seenFrom(side, at(course.scores, position));

const isWithin = ([least, most]: readonly [number, number], cp: number): boolean => cp >= least && cp <= most;

export function stands(input: StoryInput, side: Color, standing: Standing, position: number): boolean {
  const [{ means, needs }, checked] = [STANDINGS[standing], input.checkedScores.get(position)];
  if (checked !== undefined && !isWithin(means, seenFrom(side, checked))) return false;
  return isWithin(needs, scoreAt(input, side, position));
}

/** With the first of these standings that holds all the way. */
export function stretchOf<Kind extends Standing>(
  input: StoryInput,
  side: Color,
  standings: readonly Kind[],
  from: number,
  to = from,
): Stretch<Kind> | null {
  const standing = standings.find((each) => startOfRun(input, side, each, to, from) === from);
  return standing ? { side, standing, from, to } : null;
}

/** Since which position, from `first` on, a standing has held. It is the next one if it does not hold at all. */
export function startOfRun(input: StoryInput, side: Color, standing: Standing, to: number, first = 0): number {
  let from = to + 1;
  while (from > first && stands(input, side, standing, from - 1)) from--;
  return from;
}

/** The centipawns that a move must lose to be called so, and to be told so: by the quick scores, and once `checked`. */
export const FAULTS = {
  blunder: { means: 200, needs: 280, checked: 250 },
  error: { means: 50, needs: 130, checked: LABEL_RULES.mistake.from },
};
export type Fault = keyof typeof FAULTS;

export const isUpheld = ({ label, marks }: StoryInput['moves'][number]): boolean =>
  isError(label) && !marks.includes('cleared');

export function dropAt(input: StoryInput, ply: number): number {
  const { color } = at(input.moves, ply);
  return scoreAt(input, color, ply) - scoreAt(input, color, ply + 1);
}

/** Null for a move that cannot be blamed: it is no sure error, its check finds only a slip, or the game was lost already. */
export function faultAt(input: StoryInput, ply: number): Fault | null {
  const move = input.moves[ply];
  if (!move || !isUpheld(move) || scoreAt(input, move.color, ply) <= -WON_CP) return null;
  const [before, after] = [input.checkedScores.get(ply), input.checkedScores.get(ply + 1)];
  const checkedDrop = before === undefined || after === undefined ? SCORE_CAP : seenFrom(move.color, before - after);
  const fits = (fault: Fault) => dropAt(input, ply) >= FAULTS[fault].needs && checkedDrop >= FAULTS[fault].checked;
  return fits('blunder') && move.label === 'blunder' ? 'blunder' : fits('error') ? 'error' : null;
}

/** In positions. Anything shorter is a chance that went by. */
const LEAST_LEAD = 3;

/** The first few positions of a lead. */
export interface Lead extends Stretch<LeadStanding> {
  /** The other side's blunder that began it, or that it grew from within a few moves. */
  gift: number | null;
}

export const isBig = ({ standing }: Stretch): boolean => standing === 'winning' || standing === 'muchBetter';

export const isStronger = (lead: Lead, other: Lead): boolean =>
  LEADS.indexOf(lead.standing) < LEADS.indexOf(other.standing);

/** One that a blunder began may be cut short by the end of the game. */
function leadFrom(input: StoryInput, from: number, last: number): Lead | null {
  const side = scoreAt(input, 'white', from) > 0 ? 'white' : 'black';
  const isGift = input.moves[from - 1]?.color === opposite(side) && faultAt(input, from - 1) === 'blunder';
  const to = Math.min(from + LEAST_LEAD - 1, isGift ? input.moves.length : Number.POSITIVE_INFINITY);
  const stretch = to <= last && stretchOf(input, side, CLEAR_LEADS, from, to);
  return stretch ? { ...stretch, gift: isGift ? from - 1 : null } : null;
}

/** A big lead with a move behind it tells more than a bigger one without. */
const outdoes = (lead: Lead, earlier: Lead): boolean =>
  isStronger(lead, earlier) && !(isBig(earlier) && earlier.gift !== null);

/** In plies. */
const GROWS_WITHIN = 8;

function grownFrom(input: StoryInput, { gift }: Lead, lead: Lead): Lead {
  if (lead.gift !== null || gift === null || lead.from - gift > GROWS_WITHIN) return lead;
  return stretchOf(input, lead.side, ['clearlyBetter'], gift + 1, lead.from) ? { ...lead, gift } : lead;
}

/** The clear leads between two positions, with one for each time that the lead changed hands. */
export function leadsIn(input: StoryInput, first: number, last: number): Lead[] {
  const leads: Lead[] = [];
  for (let from = first; from <= last; from++) {
    const [lead, earlier] = [leadFrom(input, from, last), leads.at(-1)];
    if (lead && lead.side !== earlier?.side) leads.push(lead);
    else if (lead && earlier && outdoes(lead, earlier)) leads[leads.length - 1] = grownFrom(input, earlier, lead);
  }
  return leads;
}
