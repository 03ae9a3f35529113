import { isSound } from '../../analysis/keeping.ts';
import type { Analysis } from '../../chess/evaluation.ts';
import type { Game } from '../../chess/game.ts';
import { conclusionOf } from '../../chess/game-ending.ts';
import { positionAt } from '../../chess/position.ts';
import type { Notice } from '../../notices/notice.ts';
import { hasChangedByte } from '../../pgn/agreement.ts';
import { type ReadGame, readAgain } from '../../pgn/game.ts';
import { isBeingPlayed } from '../../pgn/live.ts';
import { sharedPlies } from '../../pgn/sameness.ts';
import { deleteDigest, loadAnalyses, saveAnalysis } from '../../store/analyses.ts';
import { idsWithoutChecksum } from '../../store/checks.ts';
import { markDamaged, refileGame, type StoredGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { saveSettlement } from '../../store/settlements.ts';
import { idsComparedBefore, idsUnfiled } from '../../store/upgrade.ts';
import { changeEach } from '../analysis/analyses.ts';
import { filingOf, joinCopies, replaceGame } from './filing.ts';

/** Undefined where today's rules find other moves in the text. The game then stays as it was analysed. */
function asReadToday(stored: Game, read: ReadGame | Notice): Game | undefined {
  if (!('game' in read) || sharedPlies(read.game, stored) < read.game.moves.length) return undefined;
  const { game } = read;
  const plies = game.moves.length;
  // A merged copy's result, clocks and scores were once stored beside the text, and not in it.
  const clocks = game.clocks ?? (stored.text.includes('[%clk') ? null : stored.clocks?.slice(0, plies));
  return {
    ...game,
    result: game.result === '*' ? stored.result : game.result,
    clocks: clocks ?? null,
    evals: game.evals ?? stored.evals?.slice(0, plies + 1) ?? null,
  };
}

/** Where its text cannot be relied on, its last position still can. */
const withBoardResult = (stored: Game): Game => ({
  ...stored,
  result: conclusionOf(stored, positionAt(stored, stored.moves.length)).result,
});

/** What there is to say about how a stored game was read. */
export function notesOnReading(stored: Game): Notice[] {
  const read = readAgain(stored);
  if (!('game' in read)) return [{ code: 'storedInDoubt' }, read];
  return sharedPlies(read.game, stored) < stored.moves.length ? [{ code: 'storedInDoubt' }] : read.repairs;
}

function cutTo({ positions, probes, ...rest }: Analysis, plies: number): Analysis {
  return {
    ...rest,
    positions: positions.slice(0, plies + 1),
    ...(probes && { probes: probes.filter(({ ply }) => ply < plies) }),
  };
}

/** An analysis follows a shortened game. One whose lines castle without the right stays stored, and waits to be done again. */
function fitAnalyses(library: Library, stored: StoredGame, game: Game): void {
  for (const old of loadAnalyses(library, stored).filter((each) => each !== 'damaged')) {
    const analysis = cutTo(old, game.moves.length);
    saveSettlement(library, stored.n, analysis.evaluator, null);
    if (isSound(analysis, game)) saveAnalysis(library, stored, analysis);
    else deleteDigest(library, stored, analysis.evaluator);
  }
}

const contentOf = ({ fen, moves, result, opening, bookPlies, clocks }: Game): string =>
  JSON.stringify([fen, moves, result, opening?.name, bookPlies, clocks]);

/** So many take long enough to look like a hang. */
const MANY_GAMES = 2000;
const DOUBTS_NAMED = 5;

/** Puts right the games that an older format stored, from their own text. It can be stopped, and goes on next time. */
export async function rereadStored(library: Library, tell: (notice: Notice) => void): Promise<void> {
  const ids = idsUnfiled(library);
  if (ids.length === 0) return;
  if (ids.length >= MANY_GAMES) tell({ code: 'rereading', games: ids.length });
  const [compared, unchecked] = [new Set(idsComparedBefore(library)), new Set(idsWithoutChecksum(library))];
  const doubtful: string[] = [];
  let merged = 0;
  const reread = (stored: StoredGame) => {
    const again = readAgain(stored);
    // A checksum would vouch for it from now on.
    if (unchecked.has(stored.id) && hasChangedByte(stored, again)) return markDamaged(library, stored);
    const read = asReadToday(stored, again);
    if (!read) doubtful.push(stored.id);
    const form = read ?? withBoardResult(stored);
    if (form.fen !== stored.fen || form.moves.length < stored.moves.length) fitAnalyses(library, stored, form);
    const isChanged = contentOf(form) !== contentOf(stored) || isBeingPlayed(form);
    const game = isChanged ? replaceGame(library, stored, form) : stored;
    const filing = filingOf(game);
    refileGame(library, game, filing);
    merged += joinCopies(library, game, filing, !compared.has(game.id));
  };
  await library.updating(() => changeEach(library, ids, reread));
  if (merged > 0) tell({ code: 'copiesMerged', games: merged });
  if (doubtful.length > 0)
    tell({ code: 'storedGamesInDoubt', games: doubtful.length, ids: doubtful.slice(0, DOUBTS_NAMED) });
}
