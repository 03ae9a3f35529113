import { counted, type PlayerView } from '../choices/view.ts';
import { treePgn } from '../export/tree-pgn.ts';
import type { Notice } from '../notices/notice.ts';
import type { Telling } from '../patterns/illustrator.ts';
import { type CostlyPosition, costlyPositions } from '../patterns/openings/costly.ts';
import { lineOf } from '../patterns/openings/line.ts';
import { stepOf, type TreeStep } from '../patterns/openings/step.ts';
import { OpeningTree } from '../patterns/openings/tree.ts';
import { personOf } from '../patterns/person.ts';
import { parseTypedLine } from '../pgn/typed-line.ts';
import { Problem } from '../problem.ts';
import { countEvaluators, gameNumbers } from '../store/history.ts';
import { loadPaths } from '../store/paths.ts';
import { capitalise } from '../wording.ts';
import { fileNameFor } from './file-name.ts';
import { computerGamesLeftOut, mainEvaluator, noteOnComputers } from './history.ts';
import { gameOpener } from './open-games.ts';
import { subjectFor } from './players.ts';
import { inReads } from './reads.ts';
import type { Session } from './session.ts';
import { colorOf } from './teller.ts';

/** The games of a view, analysed or not. Reading them is the slow part, so a face that stays open keeps this. */
export interface LoadedTree extends Telling {
  tree: OpeningTree;
  evaluator: string | null;
  slope: number;
  analysed: number;
  /** Those that were left out unasked. */
  computerGames: number;
}

export async function loadTree({ library }: Session, asked: PlayerView): Promise<LoadedTree> {
  const view = counted(asked);
  const { player, scale } = view;
  const [evaluator, { isReader, slope }] = [mainEvaluator(countEvaluators(library, view)), subjectFor(library, player)];
  const records = await inReads(gameNumbers(library, view), (some) =>
    loadPaths(library, some, evaluator ?? '').map((row) => ({ ...row, color: colorOf(player, row.whiteKey) })),
  );
  const analysed = records.filter(({ moves }) => moves).length;
  return {
    tree: new OpeningTree(records, scale),
    player: player.name,
    isReader,
    scale,
    evaluator,
    slope,
    analysed,
    computerGames: computerGamesLeftOut(library, asked),
  };
}

export interface Repertoire extends LoadedTree {
  costly: CostlyPosition[];
}

export async function loadRepertoire(session: Session, view: PlayerView): Promise<Repertoire> {
  const loaded = await loadTree(session, view);
  const open = gameOpener(session, view.player, loaded.evaluator);
  return { ...loaded, costly: costlyPositions(loaded.tree, loaded.slope, personOf(loaded), open) };
}

export interface Openings extends TreeStep, Pick<Repertoire, 'player' | 'isReader' | 'scale' | 'costly'> {
  /** Of the whole tree. */
  counts: { games: number; analysed: number };
  notes: string[];
}

function ungradedIn({ tree, analysed }: LoadedTree): Notice[] {
  const games = tree.games.length - analysed;
  return games > 0 ? [{ code: 'treeLacksLabels', games, all: tree.games.length }] : [];
}

/** The position after some moves, as they were typed. */
export function openingsAt(session: Session, view: PlayerView, repertoire: Repertoire, moves: string): Openings {
  const { tree, player, isReader, scale, evaluator, analysed, costly } = repertoire;
  return {
    player,
    isReader,
    scale,
    counts: { games: tree.games.length, analysed },
    ...stepOf(tree, parseTypedLine(moves), { isReader, open: gameOpener(session, view.player, evaluator) }),
    costly,
    notes: [...noteOnComputers(repertoire.computerGames), ...ungradedIn(repertoire)].map((notice) =>
      session.say(notice),
    ),
  };
}

export function openingsPgn(
  { filter: { color } }: PlayerView,
  { tree, player, computerGames }: LoadedTree,
  moves: string,
): string {
  if (tree.games.length === 0 && computerGames > 0) throw new Problem({ code: 'onlyComputerGames', name: player });
  const line = lineOf(parseTypedLine(moves));
  if (tree.visitsTo(line.position).length === 0) throw new Problem({ code: 'noGamesInPosition' });
  const Event = `${player}'s openings${color ? ` as ${capitalise(color)}` : ''}`;
  return treePgn(tree, line, { Event, ...(color && { [capitalise(color)]: player, Orientation: color }) });
}

export const openingsFileName = ({ player, filter }: PlayerView): string =>
  fileNameFor(`${player.name} openings ${filter.color ?? ''}`, 'openings', 'pgn');
