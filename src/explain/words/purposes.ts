import { makeSquare } from 'chessops/util';
import { at } from '../../at.ts';
import { capitalise, listOf } from '../../wording.ts';
import { manAt } from '../board.ts';
import { isMate } from '../consequence.ts';
import { keyMoveOf } from '../mechanism.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { movesOf, type Ply, sanOfPly } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import { prizeSquare } from '../spoils.ts';
import { mateInWords, meansInWords, mechanismInWords, nameOf } from './tactics.ts';

type Of<Kind> = Extract<Purpose, { kind: Kind }>;

function threatInWords({ threat }: Of<'threatens'>): string {
  const { plies, mates, gain } = threat.line;
  if (isMate(threat))
    return `threatens ${mates && plies.length === 1 ? `mate with ${movesOf(plies)}` : `${mateInWords(threat)} with ${movesOf(plies.slice(0, 1))}`}`;
  const keyMove = keyMoveOf(threat);
  if (
    keyMove?.index === 0 &&
    !['attack', 'pileUp', 'takesDefender', 'trap'].includes(keyMove.mechanism.kind) &&
    plies.length > 1
  )
    return `threatens ${meansInWords(threat)}`;
  const [first, prize] = [at(plies, 0), prizeSquare(threat.line)];
  if (first.role === 'pawn' && !first.captured && plies.some(({ move }) => move.promotion))
    return 'threatens to push on and queen';
  if (keyMove?.index === 2 && !first.after.isCheck() && first.move.to !== prize)
    return `threatens ${sanOfPly(first)} and then ${sanOfPly(at(plies, 2))}, ${mechanismInWords(keyMove.mechanism)}`;
  const man = prize !== undefined && (first.move.to === prize || keyMove?.index === 0) && manAt(first.before, prize);
  const aim =
    man && keyMove?.mechanism.kind === 'trap'
      ? `trap ${nameOf(man)}`
      : `win ${man && (gain >= LEAST_PIECE_GAIN || man.role === 'pawn') ? nameOf(man) : 'material'}`;
  return `threatens to ${aim} with ${movesOf(plies.slice(0, 1))}`;
}

function goalInWords({ ply, goal }: Of<'prepares'>): string {
  const move = sanOfPly(ply);
  switch (goal.kind) {
    case 'outpost':
      return `prepares ${move}, where no pawn can drive the ${ply.role} off`;
    case 'seventhRank':
      return `prepares ${move}, with a rook on the seventh rank`;
    case 'opensKing':
      return `prepares ${move} to open lines to the king`;
    case 'opensCentre':
      return `prepares ${move} to open the centre while the king is in it`;
    case 'makesPassed':
      return `prepares ${move}, with a passed pawn`;
    case 'traps':
      return `prepares ${move} to trap ${nameOf(goal.man)}`;
    case 'pins':
      return `prepares ${move} to pin ${nameOf(goal.man)}`;
    case 'joinsAttack':
      return `prepares ${move}, with an attack on the king`;
    default:
      return `prepares the pawn break ${move}`;
  }
}

/** To follow its move: "attacks the queen on d8". */
function purposeInWords(purpose: Purpose, ply: Ply): string {
  const opponent = capitalise(ply.after.turn);
  switch (purpose.kind) {
    case 'castles':
      return 'gets the king to safety';
    case 'storms':
      return 'starts a pawn storm against the king';
    case 'blocksCheck':
      return 'blocks the check';
    case 'blocksAttack':
      return 'blocks the attack';
    case 'opensCentre':
      return `strikes at ${nameOf(purpose.man)} to open the centre while ${opponent}'s king is in it`;
    case 'endsCastling':
      return 'drives the king off its square before it has castled';
    case 'givesFlight':
      return 'gives the king a way out';
    case 'stepsOut':
      return 'steps out of the mating net';
    case 'takes':
      return `takes ${nameOf(purpose.man)}`;
    case 'takesBack':
      return 'takes back';
    case 'takesAttacker':
      return `takes ${nameOf(purpose.man)} first`;
    case 'trades':
      return purpose.given === purpose.man.role ? `trades ${purpose.given}s` : `trades off ${nameOf(purpose.man)}`;
    case 'stripsKing':
      return "takes a pawn from the king's cover";
    case 'strikesAt':
      return `strikes at ${nameOf(purpose.man)}`;
    case 'opensKing':
      return `strikes at ${nameOf(purpose.man)} to open lines to the king`;
    case 'traps':
      return `attacks ${nameOf(purpose.man)} where it has no safe square`;
    case 'escapes':
      return `moves the ${purpose.man.role} to safety`;
    case 'defends':
      return `defends ${nameOf(purpose.man)}`;
    case 'keeps':
      return `keeps ${nameOf(purpose.man)} safe`;
    case 'protects':
      return `protects ${nameOf(purpose.man)} before ${opponent} can go after it`;
    case 'heads':
      return `heads for ${makeSquare(purpose.ply.move.to)}, where the ${purpose.ply.role} is more active`;
    case 'activates':
      return `brings the idle ${purpose.man.role} into play`;
    case 'promotes':
      return `makes a new ${purpose.man.role}`;
    case 'develops':
      return `develops the ${purpose.man.role}`;
    case 'cramps':
      return `cramps ${opponent}'s position`;
    case 'centre':
      return 'takes ground in the centre';
    case 'outpost':
      return `plants the ${purpose.man.role} where no pawn can drive it off`;
    case 'prepares':
      return goalInWords(purpose);
    case 'seventhRank':
      return 'brings the rook to the seventh rank';
    case 'openFile':
      return `takes the open ${makeSquare(purpose.man.square)[0]}-file`;
    case 'joinsAttack':
      return `brings the ${purpose.man.role} into the attack on the king`;
    case 'makesPassed':
      return 'makes a passed pawn';
    case 'runs':
      return 'sets off a pawn that cannot be stopped from queening';
    case 'pushesPassed':
      return 'pushes the passed pawn';
    case 'kingIn':
      return 'brings the king toward the centre';
    case 'guards':
      return `guards ${makeSquare(purpose.square)}`;
    case 'attacks':
      return `attacks ${listOf(purpose.men.map((man) => nameOf(man)))}${purpose.withCheck ? ' with check' : ''}`;
    case 'drives':
      return `drives back ${nameOf(purpose.man)}`;
    case 'pins':
      return `pins ${nameOf(purpose.man)} to ${nameOf(purpose.behind)}`;
    case 'skewers':
      return `skewers ${nameOf(purpose.man)} and ${nameOf(purpose.behind)}`;
    case 'threatens':
      return threatInWords(purpose);
    case 'pilesUp':
      return `attacks ${nameOf(purpose.man)} while it is pinned to ${nameOf(purpose.behind)}`;
    case 'uncovers':
      return purpose.man.role === 'king'
        ? `uncovers a check from ${nameOf(purpose.by)}`
        : `uncovers an attack on ${nameOf(purpose.man)}`;
    case 'towardCentre':
      return `brings a pawn toward the centre, with the ${makeSquare(purpose.man.square)[0]}-file for a rook`;
    case 'unpins':
      return `frees ${nameOf(purpose.man)} from the pin`;
    case 'blockades':
      return `blocks the passed pawn on ${makeSquare(purpose.man.square)}`;
    case 'offersQueens':
      return purpose.motive === 'attacked'
        ? 'offers a trade of queens to end the attack'
        : `offers a trade of queens${purpose.motive ? ' to make the extra material count' : ''}`;
    case 'stops': {
      const stopped = sanOfPly(purpose.ply);
      const stops = `stops ${stopped === sanOfPly(ply) ? `${opponent}'s ` : ''}${stopped}`;
      return purpose.answer
        ? `${stops}, as that would then run into ${movesOf(purpose.answer.line.plies.slice(0, 1))}`
        : stops;
    }
  }
}

/** Empty for a move that does nothing to speak of. */
export const purposesInWords = (purposes: readonly Purpose[], ply: Ply): string =>
  purposes.map((purpose) => purposeInWords(purpose, ply)).join(' and ');
