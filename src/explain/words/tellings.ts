// A line that wins nothing by force, in words: what its moves do, and what it leads to.

import type { Color } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { listOf } from '../../wording.ts';
import { isLoose, type Man } from '../board.ts';
import type { Facts } from '../facts.ts';
import { isBacked, rankFor } from '../pawns.ts';
import { type Person, sideAsPerson } from '../person.ts';
import { movesOf, numberedPly, type Ply, sanOfPly } from '../ply.ts';
import type { AssetKind } from '../reasons/assets.ts';
import type { EndingKind, Upshot } from '../reasons/course.ts';
import type { Stroke, Telling } from '../reasons/reason.ts';
import { purposesInWords } from './purposes.ts';
import { failureInWords, nameOf, priceInWords, rolesInWords } from './tactics.ts';

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** Even a lone move has its number. */
const numbered = (plies: readonly Ply[]): string => (plies.length > 1 ? movesOf(plies) : plies.map(numberedPly).join());

/** "Nb5, which threatens mate", or only the move. `line` ends with that move. */
export function strokeInWords({ ply, purposes }: Stroke, line: readonly Ply[] = [ply], needsNumber = false): string {
  const moves = needsNumber ? numbered(line) : movesOf(line);
  return purposes.length > 0 ? `${moves}, which ${purposesInWords(purposes, ply)}` : moves;
}

/** `owner` has the asset, and `victim` suffers from it. */
interface Scene {
  owner: Person;
  victim: Person;
  men: Man[];
  /** The first of the men's squares, or all of them. */
  square: string;
  squares: string;
  isProtected: boolean;
  isFarOn: boolean;
}

/** Each is a whole clause. */
const GAINED: Record<AssetKind, (scene: Scene) => string> = {
  passedPawn: ({ owner, square, isProtected, isFarOn }) =>
    `${owner.you} ${owner.have} a ${isProtected ? 'protected ' : ''}passed pawn on ${square}${isFarOn ? ', close to queening' : ''}`,
  weakPawns: ({ victim, men, squares }) =>
    `${victim.you} ${victim.are} left with ${men.length > 2 ? 'tripled pawns' : men.length > 1 ? 'weak doubled pawns' : 'an isolated pawn'} on ${squares}`,
  openKing: ({ victim, square }) => `${victim.your} king on ${square} is short of pawn cover and open to attack`,
  stuckKing: ({ victim }) => `${victim.your} king can never castle and is stuck in the centre`,
  openCentre: ({ victim }) => `the centre is open while ${victim.your} king is still in it`,
  outpost: ({ owner, square }) => `${owner.your} knight stands on ${square}, where no pawn can drive it off`,
  seventhRank: ({ owner }) => `${owner.your} rook is active on the seventh rank`,
  shutIn: ({ victim, men }) => `${nameOf(at(men, 0), victim.your)} is stuck, with hardly a square to go to`,
  bishopPair: ({ owner }) => `${owner.you} ${owner.have} the pair of bishops`,
};

const ENDED: Record<EndingKind, (scene: Scene) => string> = {
  passedPawn: ({ owner, square }) => `${owner.your} passed ${square[0]}-pawn is gone`,
  weakPawns: ({ victim, men, square }) =>
    `${victim.you} ${victim.are} rid of the ${men.length > 1 ? 'doubled pawns on the' : 'isolated pawn on the'} ${square[0]}-file`,
  outpost: ({ owner, square }) => `${owner.your} strong knight on ${square} is gone`,
  shutIn: ({ victim, men }) =>
    `${victim.your} ${at(men, 0).role}, which was stuck on ${makeSquare(at(men, 0).square)}, is back in play`,
};

/** A whole clause. Only the mover is ever "you". */
function upshotInWords(upshot: Upshot, { step, reader }: Facts): string {
  const personOf = (color: Color) => sideAsPerson(color, color === step.color ? reader : null);
  const [side, enemy] = [personOf(upshot.side), personOf(opposite(upshot.side))];
  switch (upshot.kind) {
    case 'material': {
      const { won, paid, isPlain, isRegained, prize } = upshot;
      const spoils =
        isPlain && won.length === 1 && prize.role === 'pawn'
          ? `the ${makeSquare(prize.square)[0]}-pawn`
          : listOf(rolesInWords(won, 'the'));
      return `${side.you} ${side.have} won ${isRegained ? 'back ' : ''}${spoils}${priceInWords(paid)}`;
    }
    case 'promotion':
      return `${side.you} ${side.have} a new ${upshot.ply.move.promotion}`;
    case 'trade':
      return `${upshot.role === 'queen' ? 'the queens are off' : upshot.isLast ? `${enemy.your} last piece is traded off` : 'more pieces are off'}, ${upshot.motive === 'ahead' ? `and that suits ${side.you}, as the side with more material` : `and ${enemy.your} attack is over`}`;
    case 'hunt':
      return `one check after another has driven ${enemy.your} king to ${makeSquare(upshot.king.square)}`;
    default: {
      const { kind, men, ply } = upshot;
      const [owner, victim] = kind === 'gains' ? [side, enemy] : [enemy, side];
      const names = men.map(({ square }) => makeSquare(square));
      const isProtected = men[0] !== undefined && isBacked(ply.after.board, men[0].square, upshot.side);
      const scene = {
        owner,
        victim,
        men,
        square: names[0] ?? '',
        squares: listOf(names),
        isProtected,
        isFarOn:
          !isProtected && !isLoose(ply.after, men[0]?.square ?? 0) && rankFor(upshot.side, men[0]?.square ?? 0) >= 6,
      };
      return upshot.kind === 'gains' ? GAINED[upshot.asset](scene) : ENDED[upshot.asset](scene);
    }
  }
}

/** In plies. A reader follows a longer line on the board, and not in a sentence. */
const LONGEST_SPELT = 6;

const afterInWords = (plies: readonly Ply[], state: string): string =>
  plies.length > LONGEST_SPELT
    ? `The engine goes on ${movesOf(plies.slice(0, 3))}, and a few moves later ${state}.`
    : `After ${plies.length > 0 ? numbered(plies) : 'that'}, ${state}.`;

export interface TellingWords {
  /** The line's first moves, as a thing to be allowed or passed up. */
  lead: string | undefined;
  /** Whole sentences to follow it. */
  sequel: string;
  /** A whole sentence on the upshot that needs no lead, since the move played brings it about or no move is described. */
  alone: string | undefined;
}

export function tellingInWords({ strokes = [], shown, upshot }: Telling, facts: Facts): TellingWords {
  const [first = shown[0] && { ply: shown[0], purposes: [] }, second]: (Stroke | undefined)[] = strokes;
  const isSaid = upshot?.kind === 'material' && upshot.ply === first?.ply && first.purposes.length > 0;
  const state = upshot && !isSaid ? upshotInWords(upshot, facts) : undefined;
  const reached = upshot ? shown.indexOf(upshot.ply) + 1 : 0;
  const isAlone = upshot?.ply === facts.played || (strokes.length === 0 && shown[0] === facts.reply.plies[0]);
  const alone =
    state && isAlone ? (reached ? afterInWords(shown.slice(0, reached), state) : `After this, ${state}.`) : undefined;
  if (!first) return { lead: undefined, sequel: '', alone };
  const start = shown.indexOf(first.ply) + 1;
  const end = second ? shown.indexOf(second.ply) + 1 : start;
  const next =
    second &&
    `After ${numbered(shown.slice(start, end - 1))}, ${movesOf([second.ply])} ${purposesInWords(second.purposes, second.ply)}.`;
  const last = state && !isAlone && afterInWords(shown.slice(end, reached), state);
  // Both sides may have a move of the same name.
  const rivals = [facts.played, facts.reply.plies[0], facts.best.plies[0]].filter(
    (ply) => ply && sanOfPly(ply) === sanOfPly(first.ply),
  );
  const lead = strokeInWords(first, shown.slice(0, start), rivals.length > 1);
  return { lead, sequel: sentences(next, last, failureInWords(first)), alone };
}
