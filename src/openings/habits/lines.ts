// Which repeats are lines of one habit: the same move in like positions, and the errors that it leads on to.

import { at } from '../../at.ts';
import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { FIRST_ERROR, MISTAKE } from '../../history/digest-moves.ts';
import { forEachOwnMove, type OwnMove, type PlayedGames } from './error-groups.ts';

type Group = readonly OwnMove[];
type Move = Pick<OwnMove, 'moves' | 'ply'>;

export interface HabitLines {
  /** The repeats of the move itself, the earliest in the game first. */
  leads: Group[];
  /** The repeats that mostly come after it. */
  sequels: Group[];
  /** The same move in other like positions. */
  strays: OwnMove[];
  /** Whether the move is wrong in most like positions. If not, each position is a lesson of its own. */
  isGeneral: boolean;
  /** The player makes the move on purpose. It is then a repeat by itself, and no habit to break. */
  isChosen?: boolean;
}

const MOST_MOVES_APART = 3;
/** Of the player's earlier moves, in the shorter of the two games. */
const LEAST_SHARED = 0.6;
const LEAST_WRONG_SHARE = 2 / 3;
/** The newest so many times that a move was played tell whether it is usually wrong. */
const PLAYS_TRIED = 150;
/** How many plies earlier a habit's move may have been. */
const LEADS_ON = [2, 4, 6, 8];

/** Whether its player made a move between these squares before it. */
function hasPlayed({ moves, ply }: Move, squares: number): boolean {
  for (let before = ply - 2; before >= 0; before -= 2) if (moves.move(before) === squares) return true;
  return false;
}

const numberOf = ({ moves, ply }: Move): number => moves.number(ply);

/** Takes two moves between the same squares: whether they are of an opening, after much the same moves of the player's. */
function areAlike(a: Move, b: Move): boolean {
  if (a.moves.color(a.ply) !== b.moves.color(b.ply) || Math.max(numberOf(a), numberOf(b)) > LAST_EARLY_MOVE)
    return false;
  if (Math.abs(numberOf(a) - numberOf(b)) > MOST_MOVES_APART) return false;
  let shared = 0;
  for (let before = a.ply - 2; before >= 0; before -= 2) if (hasPlayed(b, a.moves.move(before))) shared++;
  return shared >= LEAST_SHARED * (Math.min(a.ply, b.ply) >> 1);
}

function isOf({ leads, isGeneral }: HabitLines, move: Move): boolean {
  const lead = at(at(leads, 0), 0);
  return move.moves.key(move.ply) === lead.moves.key(lead.ply) || (isGeneral && areAlike(lead, move));
}

/** By the move: the newest times that it was played in an opening. */
function earlyPlays(history: PlayedGames, repeats: readonly Group[]): Map<number, Move[]> {
  const plays = new Map<number, Move[]>(repeats.map((group) => [at(group, 0).moves.move(at(group, 0).ply), []]));
  forEachOwnMove({ ...history, plies: 2 * LAST_EARLY_MOVE }, (moves, ply) => {
    const found = moves.number(ply) <= LAST_EARLY_MOVE ? plays.get(moves.move(ply)) : undefined;
    if (found && found.length < PLAYS_TRIED) found.push({ moves, ply });
  });
  return plays;
}

function isUsuallyWrong(error: Move, plays: readonly Move[]): boolean {
  const alike = plays.filter((play) => areAlike(error, play));
  return (
    alike.length > 0 &&
    alike.filter(({ moves, ply }) => moves.label(ply) >= FIRST_ERROR).length >= LEAST_WRONG_SHARE * alike.length
  );
}

/** `others` are errors that are not traced as repeats. Each joins the habit that it is a line of, if there is one. */
export function habitLinesOf(history: PlayedGames, repeats: readonly Group[], others: readonly Group[]): HabitLines[] {
  const plays = earlyPlays(history, repeats);
  const byMove = new Map<number, HabitLines[]>();
  const habitOf = (move: Move) =>
    move.ply < 0 ? undefined : byMove.get(move.moves.move(move.ply))?.find((habit) => isOf(habit, move));
  // A slight error is no reason for a grave one after it: many sound games begin with the same slip.
  const habitsBefore = ({ moves, ply }: Move) =>
    LEADS_ON.flatMap((plies) =>
      ply >= plies && moves.label(ply - plies) >= Math.min(MISTAKE, moves.label(ply))
        ? (habitOf({ moves, ply: ply - plies }) ?? [])
        : [],
    );
  for (const group of repeats.toSorted((a, b) => at(a, 0).ply - at(b, 0).ply)) {
    const [error, before] = [at(group, 0), group.map(habitsBefore)];
    const led = before.flat().find((habit) => 2 * before.filter((some) => some.includes(habit)).length >= group.length);
    const [alike, move] = [habitOf(error), error.moves.move(error.ply)];
    if (alike) alike.leads.push(group);
    else if (led) led.sequels.push(group);
    else {
      const isGeneral = isUsuallyWrong(error, plays.get(move) ?? []);
      byMove.set(move, [...(byMove.get(move) ?? []), { leads: [group], sequels: [], strays: [], isGeneral }]);
    }
  }
  for (const group of others) habitOf(at(group, 0))?.strays.push(...group);
  return [...byMove.values()].flat();
}

/** One for each game, oldest first. */
export function errorsOf({ leads, strays }: HabitLines): OwnMove[] {
  const errors = [...leads.flat(), ...strays].sort((a, b) => a.game - b.game || a.ply - b.ply);
  return errors.filter(({ game }, index) => game !== errors[index - 1]?.game);
}
