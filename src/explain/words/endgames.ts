import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { at } from '../../at.ts';
import { capitalise, listOf } from '../../wording.ts';
import type { DeadEnd, EndgameIdea, Guard } from '../endgames/idea.ts';
import { resultChangeIn } from '../endgames/outcome.ts';
import type { Facts } from '../facts.ts';
import { sideAsPerson } from '../person.ts';
import { movesOf, sanOfPly } from '../ply.ts';

export interface EndgameWords {
  /** Why the move fails. For a refutation it never names the better move. */
  fault: string;
  better?: string;
  /** To follow "which". */
  gist: string;
}

interface Names {
  played: string;
  better: string;
  reply: string;
  /** The moves shown. */
  line: string;
  /** "your", or "White's". */
  your: string;
  opponent: string;
  their: string;
}

/** In plies. A longer line is left to the board. */
const LONGEST_WRITTEN = 7;

const pawnOn = (square: Square): string => `${makeSquare(square).charAt(0)}-pawn`;
const squares = (route: readonly Square[]): string => listOf(route.slice(-3).map(makeSquare));
const promotes = ({ shown }: EndgameIdea): string => (shown.at(-1)?.move.promotion === 'queen' ? 'queens' : 'promotes');

const DEAD_ENDS: Record<DeadEnd, string> = {
  bareKing: 'the last pawn is gone',
  noMate: 'the last pawn is gone, and one minor piece cannot mate',
  noPawns: 'the last pawn is gone, and the lead is too small to win without one',
  wrongBishop: "the bishop is of the wrong colour for the rook's pawn, and cannot drive the king from the corner",
  rookPawn: "a rook's pawn cannot win once the king is in the corner",
  pawnOnSeventh:
    "a queen cannot beat a rook's or bishop's pawn on the seventh rank without its king, because of stalemate",
};

const PASSERS = {
  breakthrough: 'a passed',
  plain: 'a passed',
  protected: 'a protected passed',
  outside: 'an outside passed',
};

function guardInWords(guard: Guard, { better, your, opponent, their }: Names): string {
  switch (guard.kind) {
    case 'opposition':
      return `${better} takes the opposition, so that ${their} king cannot get past.`;
    case 'tempo':
      return `${better} hands ${opponent} the move, in a position where having to move is what hurts.`;
    case 'keepsPieces':
      return `${better} stays out of the pawn ending.`;
    case 'keepsPawn':
      return `${better} keeps a pawn on the board.`;
    case 'keepsOut':
      return `${better} keeps ${their} king out of ${makeSquare(guard.square)}.`;
    case 'inSquare':
      return `After ${better} ${your} king is inside the square.`;
    case 'blockade':
      return `${better} gets in the way of the ${pawnOn(guard.pawn)}.`;
    case 'rookBehind':
      return `${better} puts the rook behind the ${pawnOn(guard.pawn)}.`;
    case 'takes':
      return `${better} removes the ${pawnOn(guard.pawn)}.`;
  }
}

/** The opponent carries the idea out. */
function allowedInWords(idea: EndgameIdea, names: Names): EndgameWords {
  const { played, better, reply, line, your, opponent, their } = names;
  // The better move may come later in the line, and must not be given away.
  const isWritten = idea.shown.length <= LONGEST_WRITTEN && !idea.shown.some((ply) => sanOfPly(ply) === better);
  const [moves, after] = isWritten ? [`: ${line}`, `, after ${line}`] : ['', ''];
  switch (idea.kind) {
    case 'pawnEnding':
      return {
        fault: `${played} leads to a ${idea.outcome} pawn ending${after}.`,
        gist: `led to a ${idea.outcome} pawn ending`,
      };
    case 'cannotWin':
      return {
        fault: `${played} leaves no way to win: ${isWritten ? `after ${line}` : 'in the end'}, ${DEAD_ENDS[idea.why]}.`,
        gist: 'left material that cannot win',
      };
    case 'square':
      return {
        fault: `After ${played} ${your} king is outside the square of the ${pawnOn(idea.pawn)}, and cannot stop it from queening.`,
        gist: 'left the king outside the square of the pawn',
      };
    case 'race':
      return {
        fault:
          idea.played === 'level'
            ? `${played} lets ${opponent} keep up in the pawn race, and both sides queen.`
            : `${played} loses the pawn race: ${opponent} queens first${idea.withCheck ? ', with check' : ''}.`,
        better:
          idea.better === 'level'
            ? `After ${better} ${your} pawn is in time to queen too.`
            : `${better} wins the race: ${your} pawn queens, and ${their} is too late.`,
        gist: idea.played === 'level' ? 'gave up the lead in the pawn race' : 'lost the pawn race',
      };
    case 'missedRace':
      return missedInWords(idea, names);
    case 'opposition':
      return { fault: `${played} lets ${opponent} take the opposition with ${reply}.`, gist: 'gave up the opposition' };
    case 'zugzwang':
      return {
        fault: `${played} runs into zugzwang: after ${reply}, any move spoils ${your} position.`,
        gist: 'ran into zugzwang',
      };
    case 'keySquare':
      return {
        fault: `${played} lets ${their} king reach ${makeSquare(idea.square)}, a key square from which it leads the pawn through.`,
        gist: 'let the king reach a key square',
      };
    case 'kingInFront':
      return {
        fault: `${played} lets ${their} king get in front of the pawn${moves}.`,
        gist: 'let the king get in front of the pawn',
      };
    case 'kingWalk':
      return {
        fault:
          idea.wins === undefined
            ? `${played} lets ${their} king in, by way of ${squares(idea.route)}.`
            : idea.route.length > 1
              ? `${played} lets ${their} king get round by ${squares(idea.route)} and take the pawn on ${makeSquare(idea.wins)}.`
              : `${played} lets ${their} king go after the pawn on ${makeSquare(idea.wins)} and take it.`,
        gist: idea.wins === undefined ? `let ${their} king in` : `let ${their} king get at the pawns`,
      };
    case 'pawnRuns':
      return {
        fault: `${played} lets ${their} passed ${pawnOn(idea.pawn)} run, and it ${idea.costsPiece ? 'costs a piece' : promotes(idea)}${moves}.`,
        gist: 'let a passed pawn run',
      };
    case 'newPasser':
      return idea.sort === 'breakthrough'
        ? {
            fault: `${played} allows a breakthrough: ${opponent} gives up a pawn with ${reply}, and the ${pawnOn(idea.pawn)} queens.`,
            gist: 'allowed a pawn breakthrough',
          }
        : {
            fault: `${played} gives ${opponent} ${PASSERS[idea.sort]} ${pawnOn(idea.pawn)}${idea.shown.at(-1)?.move.promotion ? ', which goes on to queen' : moves}.`,
            gist: `gave ${opponent} a passed pawn`,
          };
    case 'pushedTooSoon':
      return {
        fault: `${played} pushes the passed pawn too soon, and ${opponent} rounds it up${moves}.`,
        gist: 'pushed the passed pawn too soon',
      };
    case 'seventhRank':
      return {
        fault: `${played} lets ${their} rook onto the seventh rank, where it gets at the pawns${moves}.`,
        gist: 'let a rook onto the seventh rank',
      };
    case 'rookBehind':
      return {
        fault: `${played} lets ${their} rook get behind the passed ${pawnOn(idea.pawn)} with ${reply}.`,
        gist: 'let the rook get behind the passed pawn',
      };
    case 'cutOff':
      return {
        fault: `${played} allows ${reply}, which cuts ${your} king off from the ${pawnOn(idea.pawn)}.`,
        gist: 'let the king be cut off',
      };
  }
}

/** The mover could have carried it out. */
function missedInWords(idea: EndgameIdea, names: Names): EndgameWords {
  const { played, better, reply, line, your, opponent, their } = names;
  const moves = idea.shown.length > 1 && idea.shown.length <= LONGEST_WRITTEN ? `: ${line}` : '';
  const missed = (what: string, how: string) => ({
    fault: `${played} misses ${what}.`,
    better: how,
    gist: `missed ${what}`,
  });
  switch (idea.kind) {
    case 'pawnEnding':
      return missed(`a trade into a ${idea.outcome} pawn ending`, `${better} takes the last pieces off${moves}.`);
    case 'cannotWin':
      return missed('a way to draw', `After ${line}, ${DEAD_ENDS[idea.why]}.`);
    case 'square':
      return {
        fault: `${played} gives ${their} king time to get inside the square of the ${pawnOn(idea.pawn)}, with ${reply}.`,
        better: `After ${better} the king cannot catch it.`,
        gist: 'let the king catch the passed pawn',
      };
    case 'opposition':
      return missed(
        'the chance to take the opposition',
        `After ${better} the kings face each other, and it is ${opponent} who has to give way.`,
      );
    case 'zugzwang':
      return missed('a zugzwang', `After ${better} ${opponent} has to move, and any move spoils the position.`);
    case 'keySquare': {
      const better = `${names.better} ${idea.shown.length > 1 ? 'heads for' : 'takes'} the key square ${makeSquare(idea.square)}, from which ${your} king leads the pawn through.`;
      return {
        fault: `After ${played} ${your} king can no longer force its way to a key square ahead of the pawn.`,
        better,
        gist: 'gave up the key squares',
      };
    }
    case 'kingInFront':
      return {
        fault: `After ${played} ${your} king cannot get in front of the pawn.`,
        better: `${better} gets it there in time${moves}.`,
        gist: "took the king out of the pawn's way",
      };
    case 'kingWalk': {
      const onward = idea.route.filter((square) => square !== idea.shown[0]?.move.to);
      const way = onward.length > 0 ? `, by way of ${squares(onward)}` : '';
      const goal =
        idea.wins === undefined
          ? `gets in as far as ${squares(idea.route.slice(-1))}`
          : `wins the pawn on ${makeSquare(idea.wins)}${way}`;
      return missed('the chance to bring the king in', `After ${better} ${your} king ${goal}.`);
    }
    case 'missedRace':
      return missed('a pawn race that draws', `After ${better} both sides queen${moves}.`);
    case 'pawnRuns': {
      const pawn = pawnOn(idea.pawn);
      const goal = idea.costsPiece ? `costs ${opponent} a piece` : promotes(idea);
      const isLed = idea.shown[0]?.role === 'king';
      const how = isLed
        ? `${better} brings the king to its aid, and it ${goal}`
        : `After ${better} it runs on and ${goal}`;
      const words = missed(`the chance to force the ${pawn} through`, `${how}${moves}.`);
      return idea.falls ? { ...words, fault: `After ${played} ${your} passed ${pawn} is caught.` } : words;
    }
    case 'newPasser':
      return idea.sort === 'breakthrough'
        ? missed('a pawn breakthrough', `${better} gives up a pawn so that the ${pawnOn(idea.pawn)} can queen.`)
        : missed(
            'the chance to make a passed pawn',
            `${better} makes ${PASSERS[idea.sort]} ${pawnOn(idea.pawn)}${idea.shown.at(-1)?.move.promotion ? ', which goes on to queen' : moves}.`,
          );
    case 'seventhRank':
      return missed('the chance of an active rook', `${better} takes the seventh rank and gets at the pawns${moves}.`);
    case 'rookBehind':
      return missed('the best post for the rook', `${better} puts it behind the passed ${pawnOn(idea.pawn)}.`);
    case 'cutOff':
      return missed(
        'the chance to cut the king off',
        `${better} keeps ${their} king away from the ${pawnOn(idea.pawn)}.`,
      );
    // These are only ever told as refutations.
    case 'race':
    case 'pushedTooSoon':
      return allowedInWords(idea, names);
  }
}

export function endgameInWords(idea: EndgameIdea, facts: Facts): EndgameWords {
  const opponent = capitalise(facts.played.after.turn);
  const names: Names = {
    played: sanOfPly(facts.played),
    better: sanOfPly(at(facts.best.plies, 0)),
    reply: sanOfPly(at(facts.reply.plies, 0)),
    line: movesOf(idea.shown),
    your: sideAsPerson(facts.step.color, facts.reader).your,
    opponent,
    their: `${opponent}'s`,
  };
  const { fault, better, gist } = (idea.about === 'better' ? missedInWords : allowedInWords)(idea, names);
  // These name the result themselves.
  const change = idea.kind === 'pawnEnding' || idea.kind === 'cannotWin' ? undefined : resultChangeIn(facts);
  return {
    fault: change ? `${fault} A ${change.from} ending is now ${change.to}.` : fault,
    better: better ?? (idea.guard && guardInWords(idea.guard, names)),
    gist,
  };
}
