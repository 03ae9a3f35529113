// What a move does wrong, as a sentence without its full stop, and as a clause for the game's story.

import { makeSquare } from 'chessops/util';
import { capitalise } from '../../wording.ts';
import type { Man } from '../board.ts';
import type { Person } from '../person.ts';
import { movesOf, type Ply } from '../ply.ts';
import type { Drawback, Slip, Weakness } from '../reasons/reason.ts';
import { nameOf } from './tactics.ts';

export interface Sides {
  mover: Person;
  /** "White" or "Black". */
  opponent: string;
}

/** `gist` follows "which". */
export interface SlipWords {
  text: string;
  gist: string;
}

function weaknessInWords(weakness: Weakness): string {
  switch (weakness.kind) {
    case 'undefended':
      return ' and nothing defends it';
    case 'outnumbered':
      return ' and it has too few defenders';
    case 'pinnedDefender':
      return `, and ${nameOf(weakness.defender)} is pinned and cannot take back`;
    case 'costlyRecapture':
      return ' and taking back would cost even more';
    case 'enPassant':
      return ' en passant';
    case 'cheaperAttacker':
      return '';
  }
}

function leftInWords({ weakness, attempt }: Extract<Slip, { kind: 'leftAttacked' }>): string {
  if (weakness.kind === 'pinnedDefender') return `its defender, ${nameOf(weakness.defender)}, is pinned`;
  if (attempt === 'defence') return 'defending it is not enough';
  return attempt ? `the counter-attack on ${nameOf(attempt)} fails` : 'this leaves it there';
}

function tradeInWords(drawback: Drawback, lead: string, { mover, opponent }: Sides): SlipWords {
  const gist = 'made the wrong trade';
  switch (drawback.kind) {
    case 'whenBehind':
      return {
        text: `${drawback.role === 'queen' ? 'This lets the queens come off' : lead} while ${mover.you} ${mover.are} behind in material, and every trade helps the side that is ahead`,
        gist: 'traded pieces when behind',
      };
    case 'weakSquares':
      return {
        text: `This gives up ${mover.your} ${drawback.shade}-squared bishop. Few of ${mover.own} pawns guard the ${drawback.shade} squares, and ${opponent}'s bishop now has no rival on them`,
        gist: `gave up the ${drawback.shade} squares`,
      };
    case 'mendsPawns':
      return { text: `${lead}, and taking back mends ${opponent}'s pawns`, gist };
    case 'activePiece':
      return {
        text: `${lead}, but ${nameOf(drawback.given, mover.your)} was doing more than ${nameOf(drawback.got)}`,
        gist: 'traded an active piece for a passive one',
      };
    case 'helpsRecapturer':
      return { text: `This trade only improves ${opponent}'s position`, gist };
    case 'twoPiecesForRook':
      return {
        text: 'This gives two pieces for a rook and a pawn. So early in the game, the two pieces are stronger',
        gist: 'gave two pieces for a rook and a pawn',
      };
  }
}

/** `shown` is the reply as far as the reason speaks of it. */
export function slipInWords(slip: Slip, shown: readonly Ply[], sides: Sides): SlipWords {
  const { mover, opponent } = sides;
  const own = (man: Man) => nameOf(man, mover.your);
  const Own = (man: Man) => nameOf(man, mover.Your);
  switch (slip.kind) {
    case 'protectedTarget':
      return {
        text: `${capitalise(nameOf(slip.target))} was protected by ${nameOf(slip.guard)}, so taking it costs more than it gains`,
        gist: `gave up the ${shown[0]?.captured ?? 'piece'} for a ${slip.target.role}`,
      };
    case 'unsafeSquare':
      return {
        text: `This puts ${own(slip.man)}, where ${nameOf(slip.attacker)} ${slip.weakness.kind === 'enPassant' ? 'can take' : 'attacks'} it${weaknessInWords(slip.weakness)}`,
        gist: `put the ${slip.man.role} where it could be taken`,
      };
    case 'leftAttacked':
      return {
        text: `${Own(slip.man)} was attacked by ${nameOf(slip.attacker)}, and ${leftInWords(slip)}`,
        gist: `left ${nameOf(slip.man)} to be taken`,
      };
    case 'leftWard':
      return {
        text: `${Own(slip.man)} was defending ${nameOf(slip.ward)}, and this moves it away`,
        gist: `took a defender from ${nameOf(slip.ward)}`,
      };
    case 'cutOff':
      return {
        text: `This cuts off ${own(slip.man)}, which was defending ${nameOf(slip.ward)}`,
        gist: `cut off the defender of ${nameOf(slip.ward)}`,
      };
    case 'openedLine':
      return {
        text: `${Own(slip.man)} stood between ${nameOf(slip.attacker)} and ${own(slip.ward)}, and this opens the line`,
        gist: `opened a line to ${nameOf(slip.ward)}`,
      };
    case 'unpinned':
      return {
        text: `${Own(slip.man)} was pinning ${nameOf(slip.pinned)}, and this sets it free`,
        gist: 'let go of a pin',
      };
    case 'leftSquare':
      return {
        text: `${Own(slip.man)} was guarding ${makeSquare(slip.square)}`,
        gist: `left ${makeSquare(slip.square)} unguarded`,
      };
    case 'tookRetreat':
      return {
        text: `This takes away ${makeSquare(slip.square)}, the last retreat of ${own(slip.man)}`,
        gist: `took away the ${slip.man.role}'s retreat`,
      };
    case 'chased':
      return {
        text: `This loses time, because ${mover.your} ${slip.man.role} cannot stay on ${makeSquare(slip.man.square)}`,
        gist: `let the ${slip.man.role} be chased`,
      };
    case 'movedAgain':
      return {
        text: `This moves ${own(slip.man)} again while other pieces are still at home, and that costs time`,
        gist: 'lost time in the opening',
      };
    case 'leftHole':
      return {
        text: `After this none of ${mover.your} pawns can ever guard ${makeSquare(slip.square)}, and ${opponent} settles there: ${movesOf(shown)}`,
        gist: `gave up the square ${makeSquare(slip.square)}`,
      };
    case 'ignoredThreat':
      return { text: `${opponent} had a threat, and this does not stop it`, gist: 'overlooked a threat' };
    case 'kingWalk':
      return { text: `This puts ${mover.your} king where it can be got at`, gist: 'walked the king into danger' };
    case 'loosenedKing':
      return { text: `This loosens the pawns in front of ${mover.your} king`, gist: "loosened the king's cover" };
    case 'kingInCentre':
      return { text: `This leaves ${mover.your} king in the centre`, gist: 'left the king in the centre' };
    case 'lostCastling':
      return {
        text: `This gives up castling for good, so ${mover.your} king is stuck in the centre`,
        gist: 'gave up castling',
      };
    case 'wrongTaker':
      return {
        text: `This takes with the wrong ${slip.role === 'pawn' ? 'man' : 'piece'}`,
        gist: 'took with the wrong piece',
      };
    case 'trade':
      return tradeInWords(
        slip.drawback,
        slip.isInvited ? `This allows the trade ${movesOf(shown.slice(0, 2))}` : 'This trades pieces',
        sides,
      );
  }
}
