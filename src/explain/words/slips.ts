// What a move does wrong, as a sentence without its full stop, and as a clause for the game's story.

import { makeSquare } from 'chessops/util';
import { capitalise } from '../../wording.ts';
import type { Man } from '../board.ts';
import type { Person } from '../person.ts';
import type { Ply } from '../ply.ts';
import type { Slip, Weakness } from '../reasons/reason.ts';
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

function leftInWords({ weakness, attempt, attacker }: Extract<Slip, { kind: 'leftAttacked' }>): string {
  if (weakness.kind === 'pinnedDefender') return `its defender, ${nameOf(weakness.defender)}, is pinned`;
  if (attempt === 'defence') return 'defending it is not enough';
  if (attempt?.square === attacker.square) return `attacking that ${attacker.role} does not stop it`;
  return attempt ? `the counter-attack on ${nameOf(attempt)} fails` : 'this leaves it there';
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
        gist: `took a protected ${slip.target.role} with the ${shown[0]?.captured ?? 'wrong piece'}`,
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
        text: `This gives up ${makeSquare(slip.comer.move.to)} for good: none of ${mover.your} pawns can guard it any more, and ${opponent}'s ${slip.comer.role} can go there`,
        gist: `gave up the square ${makeSquare(slip.comer.move.to)}`,
      };
    case 'ignoredThreat':
      return { text: `${opponent} had a threat, and this does not stop it`, gist: 'overlooked a threat' };
    case 'kingWalk':
      return { text: `This puts ${mover.your} king where it can be got at`, gist: 'walked the king into danger' };
    case 'loosenedKing':
      return { text: `This loosens the pawns in front of ${mover.your} king`, gist: "loosened the king's cover" };
    case 'kingInCentre':
      return { text: `This leaves ${mover.your} king in the centre`, gist: 'left the king in the centre' };
    case 'castledOpen':
      return {
        text: `This castles into danger: ${mover.your} king is short of pawn cover on that side`,
        gist: 'castled into danger',
      };
    case 'idleCheck':
      return { text: `This check only helps ${opponent}`, gist: 'gave a check that led nowhere' };
    case 'goesBack':
      return {
        text: `This loses time: ${own(slip.man)} has nothing to do there, and does best to go back`,
        gist: 'lost time',
      };
    case 'offside':
      return {
        text: `This puts ${own(slip.man)}, on the edge, and it will lose time coming back`,
        gist: 'put a knight offside',
      };
    case 'tooSoon':
      return { text: 'This is a good idea, but it comes a move too soon', gist: 'came too soon' };
    case 'selfPin':
      return { text: `This leaves ${own(slip.man)} pinned to the ${slip.role}`, gist: 'walked into a pin' };
    case 'leftLoose':
      return {
        text: `This leaves ${own(slip.man)} without a defender`,
        gist: `left ${nameOf(slip.man)} undefended`,
      };
    case 'ignoredPlan':
      return { text: `This does nothing about ${opponent}'s idea`, gist: 'overlooked a threat' };
    case 'goesHome':
      return { text: `This takes ${own(slip.man)} back home, out of play`, gist: 'lost time in the opening' };
    case 'wrongTaker':
      return {
        text: `This takes with the wrong ${slip.role === 'pawn' ? 'man' : 'piece'}`,
        gist: 'took with the wrong piece',
      };
    case 'helpfulTrade':
      return { text: `This trade only helps ${opponent}`, gist: 'made the wrong trade' };
    case 'releasedTension':
      return { text: `This releases the tension, and that only helps ${opponent}`, gist: 'made the wrong trade' };
    case 'weakSquares':
      return {
        text: `This gives up ${mover.your} ${slip.shade}-squared bishop. Few of ${mover.own} pawns guard the ${slip.shade} squares, and ${opponent}'s bishop now has no rival on them`,
        gist: `gave up the ${slip.shade} squares`,
      };
    case 'twoPiecesForRook':
      return {
        text: 'This gives two pieces for a rook and a pawn. So early in the game, the two pieces are stronger',
        gist: 'gave two pieces for a rook and a pawn',
      };
  }
}
