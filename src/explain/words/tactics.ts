import { makeSquare } from 'chessops/util';
import { listOf } from '../../wording.ts';
import type { Man } from '../board.ts';
import type { Mechanism } from '../motifs/entry.ts';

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
      return `as ${first} is pinned to ${second} and cannot take`;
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
