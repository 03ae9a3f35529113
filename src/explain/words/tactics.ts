// Lines that win something, in words.

import type { Role } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { SHORT_MATE } from '../../grading/loss.ts';
import { listOf } from '../../wording.ts';
import type { Man } from '../board.ts';
import { type Consequence, type Failure, isMate } from '../consequence.ts';
import { keyMoveOf } from '../mechanism.ts';
import type { Mechanism } from '../motifs/entry.ts';
import { movesOf, numberedPly, type Ply } from '../ply.ts';
import { type Spoils, spoilsOf, toldPlies } from '../spoils.ts';

/** "the rook on a8", or just "the king". */
export const nameOf = ({ role, square }: Man, whose = 'the'): string =>
  role === 'king' ? `${whose} king` : `${whose} ${role} on ${makeSquare(square)}`;

/** To follow its move: "Nc7+, forking the king and the rook on a8". */
export function mechanismInWords(mechanism: Mechanism): string {
  const names = mechanism.targets.map((man) => nameOf(man));
  const [first, second] = names;
  switch (mechanism.kind) {
    case 'fork':
      return `forking ${listOf(names)}`;
    case 'doubleAttack':
      return `attacking ${listOf(names)} at once`;
    case 'doubleCheck':
      return 'a double check';
    case 'trap':
      return `trapping ${first}`;
    case 'attack':
      return `attacking ${first}`;
    case 'pileUp':
      return `piling up on ${first}`;
    case 'skewer':
      return `skewering ${first} and ${second}`;
    case 'pin':
      return `pinning ${first} to ${second}`;
    case 'leavesPinned':
      return `leaving ${first} pinned to ${second}`;
    case 'attackOnPinned':
      return `attacking ${first} while it is pinned to ${second}`;
    case 'cannotTake':
      return `as ${first} is pinned and cannot take`;
    case 'cannotTakeBack':
      return `as ${first} is pinned to ${second} and cannot take back`;
    case 'cannotBlock':
      return `as ${first} is pinned and cannot block`;
    case 'discoveredCheck':
      return `a discovered check from ${nameOf(mechanism.by)}`;
    case 'discoveredAttack':
      return `uncovering an attack on ${first} by ${nameOf(mechanism.by)}`;
    case 'clearedLine':
      return `uncovering ${nameOf(mechanism.by)} and luring ${nameOf(mechanism.screen)} off its line to ${first}`;
    case 'takesDefender':
      return `removing a defender of ${first}`;
    case 'luresDefender':
      return `luring ${nameOf(mechanism.defender)} away from ${first}`;
    case 'chasesDefender':
      return `driving ${nameOf(mechanism.defender)} away from ${first}`;
  }
}

const NUMBERS = ['two', 'three', 'four', 'five'];

export function rolesInWords(roles: readonly Role[], article: 'a' | 'the'): string[] {
  return [...new Set(roles)].map((role) => {
    const times = roles.filter((other) => other === role).length;
    return times > 1 ? `${NUMBERS[times - 2]} ${role}s` : `${role === 'pawn' ? 'a' : article} ${role}`;
  });
}

export const priceInWords = (paid: readonly Role[]): string =>
  paid.length > 0 ? ` for ${listOf(rolesInWords(paid, 'a'))}` : '';

/** "the rook for a knight", "two pawns". `subject` is a capture whose victim the sentence has just named. */
function spoilsInWords({ won, paid }: Spoils, subject?: Ply): string {
  // One more pawn is not worth the words, and is the first thing that a longer search changes.
  const named = won.filter(({ role }, index) => role !== 'pawn' || index === 0 || paid.length > 0);
  const isSubject = named.length === 1 && named[0]?.by === subject;
  const roles = named.map(({ role }) => role);
  return `${isSubject ? 'it' : listOf(rolesInWords(roles, 'the'))}${priceInWords(paid)}`;
}

const LONGEST_SPELT_MATE = 5;

/** "a back-rank mate in 2", "a forced mate". The count of a long mate is seldom the true one. */
export function mateInWords({ mateIn, tactics }: Consequence): string {
  if (mateIn === null || mateIn > SHORT_MATE) return 'a forced mate';
  return `${tactics.some(({ motif }) => motif === 'backRankMate') ? 'a back-rank mate' : 'mate'} in ${mateIn}`;
}

/** "mate in 2: 21.Qxh7+ Kxh7 22.Rh3#", or only how it starts. */
function mateAndMoves(found: Consequence, line: readonly Ply[]): string {
  const { mates, plies } = found.line;
  if (mates && plies.length <= LONGEST_SPELT_MATE) return `${mateInWords(found)}: ${movesOf(plies)}`;
  return `${mateInWords(found)}${line.length > 0 ? `, starting with ${movesOf(line.slice(0, 3))}` : ''}`;
}

/** "wins the rook for a knight", "makes a new queen". */
export function prizeInWords({ line }: Consequence, verb: 'wins' | 'won' = 'wins', subject?: Ply): string {
  const spoils = spoilsOf(line);
  const makes = spoils.promotion && `${verb === 'wins' ? 'makes' : 'made'} a new ${spoils.promotion}`;
  const isWorthNaming = spoils.won.some(({ role }) => role !== 'pawn') || !makes;
  const wins = isWorthNaming && `${verb} ${spoilsInWords(spoils, subject)}`;
  return wins ? [wins, makes].filter(Boolean).join(' and ') : `${makes}${priceInWords(spoils.paid)}`;
}

/** The moves as far as the one that makes the line work, and how it does. */
export function meansInWords(found: Consequence): string {
  const keyMove = keyMoveOf(found);
  if (!keyMove) return movesOf(toldPlies(found.line));
  return `${movesOf(found.line.plies.slice(0, keyMove.index + 1))}, ${mechanismInWords(keyMove.mechanism)}`;
}

/** "Nc7+, forking the king and the rook on a8, which wins the rook". */
function tacticInWords(found: Consequence): string {
  const keyMove = keyMoveOf(found);
  if (!keyMove || !['cannotTake', 'cannotTakeBack', 'cannotBlock'].includes(keyMove.mechanism.kind))
    return `${meansInWords(found)}, which ${prizeInWords(found)}`;
  const moves = movesOf(found.line.plies.slice(0, keyMove.index + 1));
  return `${moves}, which ${prizeInWords(found)}, ${mechanismInWords(keyMove.mechanism)}`;
}

/** Either of the two, as a thing that can be allowed, missed or threatened. */
export const consequenceInWords = (found: Consequence, line: readonly Ply[] = found.line.plies): string =>
  isMate(found) ? mateAndMoves(found, line) : tacticInWords(found);

/** A whole sentence on the defence that only seems to exist. */
export function failureInWords({ failure }: { failure?: Failure }): string | undefined {
  if (!failure) return undefined;
  const { start, tried, answer } = failure;
  const move = `${tried.move.to === start.at(-1)?.move.to ? 'Taking with' : 'The defence'} ${numberedPly(tried)}`;
  return 'line' in answer
    ? `${move} runs into ${consequenceInWords(answer)}.`
    : `${move} loses to ${numberedPly(answer)}.`;
}
