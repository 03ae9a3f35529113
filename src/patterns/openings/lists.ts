import { numbered, sanOf, turnOf } from '../../chess/notation.ts';
import { openingAt } from '../../chess/opening.ts';
import { afterMove, legalMove, parsePosition } from '../../chess/position.ts';
import type { PracticeList } from '../open-list.ts';
import { isOwnError } from './errors.ts';
import type { Part } from './list-ids.ts';
import { branchesOf, type OpeningTree, type Visit } from './tree.ts';

const endsHere = ({ game, ply }: Visit): boolean => ply === game.path.length;

const PARTS: Record<Part | 'all', { name: string; has(visit: Visit): boolean }> = {
  all: { name: 'Games', has: () => true },
  win: { name: 'Wins', has: ({ game }) => game.outcome === 'win' },
  draw: { name: 'Draws', has: ({ game }) => game.outcome === 'draw' },
  loss: { name: 'Losses', has: ({ game }) => game.outcome === 'loss' },
  errors: { name: 'Wrong moves', has: isOwnError },
  ended: { name: 'Games that ended', has: endsHere },
};

const isPart = (name: string): name is keyof typeof PARTS => Object.hasOwn(PARTS, name);

/** What a count of the tree counts. Undefined for an id that no count has. */
export function listInTree(tree: OpeningTree, id: string): PracticeList | undefined {
  const [, fen = '', uci = '', part = 'all'] = id.split('/');
  const position = parsePosition(fen.replaceAll('_', '/'));
  if ('fault' in position || !isPart(part)) return undefined;
  const move = legalMove(position, uci);
  if (!move && uci !== 'any') return undefined;
  const reached = tree.visitsTo(position);
  const played = move ? (branchesOf(reached).find((branch) => branch.uci === uci)?.visits ?? []) : reached;
  const visits = played.filter(PARTS[part].has).reverse();
  const name = (move && openingAt(afterMove(position, move))?.name) ?? openingAt(position)?.name;
  const where = move
    ? `with ${numbered(turnOf(position), sanOf(position, uci))}`
    : `in one position at move ${position.fullmoves}`;
  return {
    title: `${PARTS[part].name} ${where}${name ? ` (${name})` : ''}`,
    moments: visits.map((visit) => ({ gameId: visit.game.id, ply: endsHere(visit) ? null : visit.ply })),
    practice: visits.filter(isOwnError).map(({ game, ply }) => ({ gameId: game.id, ply })),
  };
}
