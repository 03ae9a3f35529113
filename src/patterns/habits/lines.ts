// Which repeats are lines of one habit: the same move in like positions, and the errors that it leads on to.

import { at } from '../../at.ts';
import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { type DigestMoves, MISTAKE } from '../digest-moves.ts';
import { costOf, type OwnMove } from './error-groups.ts';

type Group = readonly OwnMove[];

export interface HabitLines {
  /** The repeats of the move itself, the first that was found first. */
  leads: Group[];
  /** The repeats that mostly come soon after it. */
  sequels: Group[];
  /** The same move in like positions that came up only once. */
  strays: OwnMove[];
}

const MOST_MOVES_APART = 3;
/** Of the player's earlier moves, in the shorter of the two games. */
const LEAST_SHARED = 0.6;
/** In plies. */
const SOON = [2, 4];

function earlierMoves(moves: DigestMoves, ply: number): number[] {
  const earlier: number[] = [];
  for (let before = ply - 2; before >= 0; before -= 2) earlier.push(moves.move(before));
  return earlier;
}

/** The same move of an opening, after much the same moves of the player's own. */
function isAlike(lead: OwnMove, moves: DigestMoves, ply: number): boolean {
  if (ply < 0 || moves.move(ply) !== lead.moves.move(lead.ply)) return false;
  if (moves.key(ply) === lead.moves.key(lead.ply)) return true;
  const numbers = [moves.number(ply), lead.moves.number(lead.ply)] as const;
  if (moves.color(ply) !== lead.moves.color(lead.ply) || Math.max(...numbers) > LAST_EARLY_MOVE) return false;
  if (Math.abs(numbers[0] - numbers[1]) > MOST_MOVES_APART) return false;
  const [ours, its] = [earlierMoves(moves, ply), earlierMoves(lead.moves, lead.ply)];
  return ours.filter((move) => its.includes(move)).length >= LEAST_SHARED * Math.min(ours.length, its.length);
}

const leadOf = ({ leads }: HabitLines): OwnMove => at(at(leads, 0), 0);

/** A slight error is no reason for a grave one that follows it: many sound games begin with the same slip. */
function follows(group: Group, habit: HabitLines): boolean {
  const lead = leadOf(habit);
  const after = group.filter(({ moves, ply }) =>
    SOON.some(
      (plies) => isAlike(lead, moves, ply - plies) && moves.label(ply - plies) >= Math.min(MISTAKE, moves.label(ply)),
    ),
  );
  return 2 * after.length >= group.length;
}

/** Takes every group of errors, single ones too. */
export function habitLinesOf(groups: readonly Group[]): HabitLines[] {
  const byMove = new Map<number, HabitLines[]>();
  const withMoveAt = ({ moves }: OwnMove, ply: number) => (ply < 0 ? [] : (byMove.get(moves.move(ply)) ?? []));
  const ofSameMove = (error: OwnMove) =>
    withMoveAt(error, error.ply).find((habit) => isAlike(leadOf(habit), error.moves, error.ply));
  const repeats = groups
    .filter((group) => group.length > 1)
    .sort((a, b) => at(a, 0).ply - at(b, 0).ply || costOf(b) - costOf(a));
  for (const group of repeats) {
    const error = at(group, 0);
    const earlier = new Set(group.flatMap((each) => SOON.flatMap((plies) => withMoveAt(each, each.ply - plies))));
    const [led, alike] = [[...earlier].find((habit) => follows(group, habit)), ofSameMove(error)];
    if (alike) alike.leads.push(group);
    else if (led) led.sequels.push(group);
    else
      byMove.set(error.moves.move(error.ply), [
        ...withMoveAt(error, error.ply),
        { leads: [group], sequels: [], strays: [] },
      ]);
  }
  for (const [error, second] of groups) if (error && !second) ofSameMove(error)?.strays.push(error);
  return [...byMove.values()].flat();
}

/** One for each game, oldest first. */
export function errorsOf({ leads, strays }: HabitLines): OwnMove[] {
  const errors = [...leads.flat(), ...strays].sort((a, b) => a.game - b.game || a.ply - b.ply);
  return errors.filter(({ game }, index) => game !== errors[index - 1]?.game);
}
