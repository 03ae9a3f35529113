// A line that needs the loser's help proves nothing. So the defence that a person would choose is tried as well.

import type { NormalMove } from 'chessops/types';
import { at } from '../at.ts';
import { legalMoves } from '../chess/position.ts';
import { leadOf } from '../chess/score.ts';
import { type Consequence, consequence, type Failure, isMate } from './consequence.ts';
import { cheapestCapture, gainOf, mostToWin } from './exchange.ts';
import type { Experiments } from './experiments.ts';
import { keyMoveOf } from './mechanism.ts';
import type { PlayOut } from './play-out.ts';
import { LEAST_PIECE_GAIN, playOut } from './play-out.ts';
import { makePly, type Ply, uciOf, worthOf } from './ply.ts';
import { WINNING_CP } from './standing.ts';
import { mateFor, type Variation } from './variation.ts';

/** The defender's first moves are tried. After those the board is too far from the reader's. */
const DEFENCES_TRIED = [1, 3];
const LIKELY = 0.3;

/** Taking what has just been offered, or else what people of that level play besides the engine's `chosen`. */
function naturalAnswer(experiments: Experiments, path: readonly Ply[], chosen: Ply | undefined): Ply | undefined {
  const { after, move } = at(path, path.length - 1);
  const capture = cheapestCapture(after, move.to);
  const choice = experiments
    .choicesAfter(...path)
    .find(({ ply }) => !chosen || chosen.move.to === move.to || uciOf(ply) !== uciOf(chosen));
  if (choice?.ply.move.to === move.to) return choice.ply;
  return capture && gainOf(capture) > 0 ? capture : choice && choice.chance >= LIKELY ? choice.ply : undefined;
}

/** A fork, a pin or a trap shows by itself why nothing helps. A plain attack does not. */
function isSelfEvident(found: Consequence): boolean {
  const keyMove = keyMoveOf(found);
  return keyMove !== undefined && (keyMove.index > 0 || !['attack', 'pileUp'].includes(keyMove.mechanism.kind));
}

/** A piece is won in a way that takes few words. */
const isPlainGain = (found: Consequence): boolean =>
  found.line.gain >= LEAST_PIECE_GAIN &&
  (found.line.plies.length === 1 || (found.line.plies.length === 3 && keyMoveOf(found) !== undefined));

/** What a move is punished by. `before` are the moves that lead to it from the position before the error. */
export function punishmentOf(experiments: Experiments, before: readonly Ply[], tried: Ply): Consequence | undefined {
  const trial = experiments.after(...before, tried);
  const found = trial && consequence(playOut(trial.plies, tried), mateFor(tried.after.turn, trial), trial.nodes);
  return found?.isSure ? found : undefined;
}

/** What `tried` runs into, if that is brief and leaves the side that played `last` ahead. */
function refutationIn(trial: Variation, last: Ply, tried: Ply): Consequence | undefined {
  const answer = consequence(playOut(trial.plies), mateFor(last.before.turn, trial), trial.nodes);
  const isAhead = answer && isPlainGain(answer) && answer.line.gain + worthOf(last) > worthOf(tried);
  return answer && (isMate(answer) || isAhead) ? answer : undefined;
}

/** Why a man that can be taken is not. `before` are the moves that lead to the line from the position before the error. */
export function immunityOf(
  experiments: Experiments,
  before: readonly Ply[],
  [offer, chosen]: readonly Ply[],
): Failure | undefined {
  if (!offer || !chosen || chosen.move.to === offer.move.to || (offer.captured && gainOf(offer) >= 0)) return undefined;
  const tried = cheapestCapture(offer.after, offer.move.to);
  const trial = tried && gainOf(tried) >= 0 ? experiments.after(...before, offer, tried) : undefined;
  if (!tried || !trial?.score) return undefined;
  const answer = refutationIn(trial, offer, tried);
  const isSacrifice = gainOf(offer) <= -LEAST_PIECE_GAIN;
  const wins = isSacrifice && leadOf(offer.before.turn, trial.score) >= WINNING_CP;
  return answer || wins ? { start: [offer], tried, answer: answer ?? at(trial.plies, 0) } : undefined;
}

/** The defender's other moves that leave nothing to be simply taken, beyond what they have taken themselves. */
function savingMoves(chosen: Ply, { gain }: PlayOut): NormalMove[] {
  return legalMoves(chosen.before).filter((move) => {
    const ply = makePly(chosen.before, move);
    return uciOf(ply) !== uciOf(chosen) && mostToWin(ply.after) - worthOf(ply) < Math.min(gain, LEAST_PIECE_GAIN);
  });
}

function reprisals({ plies, rest: [chosen] }: PlayOut): NormalMove[] {
  const { after } = at(plies, plies.length - 1);
  return chosen?.captured ? [] : legalMoves(after).filter((move) => gainOf(makePly(after, move)) > 0);
}

/** In centipawns: how much worse a defence must be, for the engine's own not to be a matter of taste. */
const CLEARLY_WORSE = { pawn: 50, piece: 100 };

/**
 * The gain of a deep line is sure unless the defender, at some turn, could have kept the material and been little worse.
 * A natural defence that fails is told. `before` are the moves that lead to the line from the position before the error.
 */
export function defended(
  found: Consequence,
  main: Variation,
  before: readonly Ply[],
  experiments: Experiments,
): Consequence {
  const { line } = found;
  const attacker = at(main.plies, 0).before.turn;
  const scoreOf = ({ score = { cp: 0 } }: Variation) => leadOf(attacker, score);
  const stillWins = (start: readonly Ply[], trial: Variation) =>
    mateFor(attacker, trial) !== null ||
    playOut([...start, ...trial.plies], line.previous, line.debt).gain >= Math.min(line.gain, LEAST_PIECE_GAIN);
  const margin = CLEARLY_WORSE[line.gain < LEAST_PIECE_GAIN ? 'pawn' : 'piece'];
  const holds = (start: readonly Ply[], trial: Variation | undefined) =>
    trial !== undefined && !stillWins(start, trial) && scoreOf(trial) - scoreOf(main) < margin;
  for (let index = 1; index < line.plies.length; index += 2) {
    const start = line.plies.slice(0, index);
    if (holds(start, experiments.among([...before, ...start], savingMoves(at(line.plies, index), line))))
      return { ...found, isSure: false };
  }
  // A pawn is not won if the defender can as well take another.
  if (line.gain < LEAST_PIECE_GAIN && holds(line.plies, experiments.among([...before, ...line.plies], reprisals(line))))
    return { ...found, isSure: false };
  let failure: Failure | undefined;
  for (const index of DEFENCES_TRIED.filter((each) => each <= line.plies.length)) {
    const [start, chosen] = [main.plies.slice(0, index), main.plies[index]];
    const last = at(start, index - 1);
    if (index === line.plies.length && gainOf(last) > 0) break;
    const tried = naturalAnswer(experiments, [...before, ...start], chosen);
    const trial = tried && (!chosen || uciOf(tried) !== uciOf(chosen)) && experiments.after(...before, ...start, tried);
    if (!trial) continue;
    if (holds([...start, tried], trial)) return { ...found, isSure: false };
    // A pawn may be only the price of saving a piece.
    const isPuzzling = line.gain < LEAST_PIECE_GAIN || !isSelfEvident(found);
    const isOpen = tried.move.to === last.move.to ? gainOf(tried) >= 0 : index === 1 && isPuzzling;
    const answer = isOpen && refutationIn(trial, last, tried);
    const isNews = answer && !line.plies.some((ply) => uciOf(ply) === uciOf(at(trial.plies, 0)));
    if (answer && (isNews || tried.captured) && stillWins([...start, tried], trial))
      failure ??= { start, tried, answer };
  }
  return { ...found, isSure: true, failure };
}
