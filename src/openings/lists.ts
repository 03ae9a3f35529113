import type { ByColor } from '../chess/game.ts';
import { legalMove, parsePosition } from '../chess/position.ts';
import type { Person } from '../explain/person.ts';
import type { PracticeList } from '../history/lists.ts';
import { isOwnError } from './errors.ts';
import { extended, lineTo, startsAsUsual } from './line.ts';
import type { TreeListPart } from './list-ids.ts';
import type { Repertoire } from './repertoire/repertoire.ts';
import { type OpeningTree, shortestOf, type Visit } from './tree.ts';
import { lineInWords } from './words.ts';

const endsHere = ({ game, ply }: Visit): boolean => ply === game.path.length;

type Repertoires = ByColor<Repertoire>;

function leavesHere({ game, ply }: Visit, repertoires: Repertoires): boolean {
  const last = repertoires[game.color].lastKnownIn(game.path);
  return last?.by === 'player' && last.ply === ply;
}

const PARTS: Record<TreeListPart | 'all', { name: string; has(visit: Visit, repertoires: Repertoires): boolean }> = {
  all: { name: 'games', has: () => true },
  win: { name: 'wins', has: ({ game }) => game.outcome === 'win' },
  draw: { name: 'draws', has: ({ game }) => game.outcome === 'draw' },
  loss: { name: 'losses', has: ({ game }) => game.outcome === 'loss' },
  errors: { name: 'wrong moves', has: isOwnError },
  left: { name: 'games that left the repertoire', has: leavesHere },
  ended: { name: 'games that ended', has: endsHere },
};

const isPart = (name: string): name is keyof typeof PARTS => Object.hasOwn(PARTS, name);

/** By the shortest way that a game took. */
function placeOf(visits: readonly Visit[], uci: string | undefined): string {
  const ways = visits.filter(({ game }) => startsAsUsual(game));
  if (ways.length === 0) return 'in one position';
  const before = lineTo(shortestOf(ways));
  const { sans } = uci ? extended(before, uci) : before;
  return sans.length > 0 ? `after ${lineInWords(sans)}` : 'from the first move';
}

/** What a count of the tree counts. Undefined for an id that no count has. */
export function listInTree(
  tree: OpeningTree,
  id: string,
  { Your }: Person,
  repertoires: Repertoires,
): PracticeList | undefined {
  const [, fen = '', uci = '', part = 'all'] = id.split('/');
  const position = parsePosition(fen.replaceAll('_', '/'));
  if ('fault' in position || !isPart(part)) return undefined;
  const move = legalMove(position, uci);
  if (!move && uci !== 'any') return undefined;
  const played = move ? tree.playsOf(position, uci) : tree.visitsTo(position);
  const visits = played.filter((visit) => PARTS[part].has(visit, repertoires)).reverse();
  return {
    title: `${Your} ${PARTS[part].name} ${placeOf(played, move && uci)}`,
    moments: visits.map((visit) => ({ gameId: visit.game.id, ply: endsHere(visit) ? null : visit.ply })),
    practice: visits.filter(isOwnError).map(({ game, ply }) => ({ gameId: game.id, ply })),
  };
}
