// Whatever a user makes belongs to a position and an owner, and only points at a game. When games are merged, changed or
// deleted, everything that points at them is placed again here. All of it runs inside a write.

import { COLORS } from 'chessops/types';
import { LRUCache } from 'lru-cache';
import { codeOfFen, positionCode } from '../../chess/codes.ts';
import { Path, positionKey } from '../../chess/path.ts';
import { positionsOf, startPosition } from '../../chess/position.ts';
import { whoOf } from '../../chess/who.ts';
import type { MoveRef } from '../../history/lists.ts';
import { showMove } from '../../history/moments.ts';
import { sharedPlies } from '../../pgn/sameness.ts';
import { linesOf } from '../../pgn/variations.ts';
import { type Card, isOwnError } from '../../practice/card.ts';
import { examine } from '../../practice/examine.ts';
import { placeAgain, type Star } from '../../practice/lesson.ts';
import type { Candidate, PracticeSession } from '../../practice/session.ts';
import { type ConfirmedError, confirmedError } from '../../practice/stored-card.ts';
import { cardsOfGames, deleteCard, giveCard, type OwnedCard, replaceError } from '../../store/cards.ts';
import { findGameOrDamage, findWholeGame, type StoredGame } from '../../store/games.ts';
import { loadStars, starsOfGame, updateStar } from '../../store/lessons.ts';
import type { Library } from '../../store/library.ts';
import { dropUnusedClearings } from '../../store/owners.ts';
import { pathsOf } from '../../store/paths.ts';
import { deleteSessionsOfGoneGames, findSession, sessionsNaming, updateSession } from '../../store/practice.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { sourceIn } from '../practice/stars.ts';

interface Place extends MoveRef {
  game: StoredGame;
}

/** Finds positions in the games as they are now, reading each game once. */
class Places {
  readonly #library: Library;
  readonly #games = new Map<string, { game?: StoredGame; codes: number[] }>();
  readonly #paths = new Map<string, ReturnType<typeof pathsOf>>();

  constructor(library: Library) {
    this.#library = library;
  }

  /** In the game that had it, or in the game that that became. A move is made in it. */
  inGame({ gameId, ply: old }: MoveRef, position: number): Place | undefined {
    const { game, codes } = this.#games.get(gameId) ?? this.#read(gameId);
    const ply = codes[old] === position ? old : codes.indexOf(position);
    return game && ply >= 0 ? { game, gameId: game.id, ply } : undefined;
  }

  /** Each time that a card's owner has had to move in its position. */
  *ofOwner({ owner, error: { fen, color } }: OwnedCard): Generator<Place> {
    const paths = this.#paths.get(`${owner} ${color}`) ?? pathsOf(this.#library, owner, color);
    this.#paths.set(`${owner} ${color}`, paths);
    const key = positionKey(startPosition(fen));
    for (const { id, steps } of paths) {
      const path = new Path(steps);
      for (let ply = 0; ply < path.length; ply++) {
        const game = path.position(ply) === key && findWholeGame(this.#library, id);
        if (game && whoOf(game, color) === owner) yield { game, gameId: id, ply };
      }
    }
  }

  #read(id: string): { game?: StoredGame; codes: number[] } {
    const game = findWholeGame(this.#library, id);
    const read = { game, codes: game ? positionsOf(game).slice(0, -1).map(positionCode) : [] };
    this.#games.set(id, read);
    return read;
  }
}

/** Whether a candidate's game still has its position at its ply. */
export function isStillThere(library: Library, candidate: Candidate): boolean {
  const place = new Places(library).inGame(candidate, candidate.position);
  return place?.gameId === candidate.gameId && place.ply === candidate.ply;
}

/** Undefined if the move made there is another, and no error. */
function errorAt(library: Library, old: ConfirmedError, { game, gameId, ply }: Place): ConfirmedError | undefined {
  if (game.moves[ply] === old.uci) return { ...old, gameId, ply };
  const analysed = findAnalysed(library, gameId);
  return analysed && confirmedError(showMove(analysed, { gameId, ply }), examine(analysed, ply, null).step, old.scale);
}

/** A card stays with its owner while any game of theirs has its error. Else it goes with its game, or is dropped. */
function followCard(library: Library, places: Places, card: OwnedCard): void {
  const { owner, id, error: old } = card;
  const own = places.inGame(old, codeOfFen(old.fen));
  const isRenamed = own !== undefined && whoOf(own.game, old.color) !== owner;
  function* candidates() {
    if (own && !isRenamed) yield own;
    yield* places.ofOwner(card);
    if (own && isRenamed) yield own;
  }
  for (const place of candidates()) {
    const error = errorAt(library, old, place);
    if (!error) continue;
    replaceError(library, owner, id, error);
    if (place === own && isRenamed) giveCard(library, card, whoOf(own.game, old.color));
    return;
  }
  deleteCard(library, [owner], id, old.uci);
}

/** A star whose game is gone stays as it was. */
function followedStar(library: Library, star: Star): Star {
  const game = star.source && findWholeGame(library, star.source.gameId);
  if (!game || !star.source) return star;
  return { ...star, source: sourceIn(game, placeAgain(game, linesOf(game), star.fen, star.source)) };
}

/** Its cards are still asked, since each holds its position. Candidates whose position has gone are dropped. */
function followedSession(
  library: Library,
  places: Places,
  session: PracticeSession,
  isTouched: (id: string) => boolean,
): PracticeSession {
  const followedCandidate = (candidate: Candidate): Candidate[] => {
    if (!isTouched(candidate.gameId)) return [candidate];
    const place = places.inGame(candidate, candidate.position);
    return place ? [{ ...candidate, gameId: place.gameId, ply: place.ply }] : [];
  };
  const followedCard = (card: Card): Card => {
    if (!card.game || !isTouched(card.game.gameId)) return card;
    const place = places.inGame(card.game, codeOfFen(card.fen));
    if (!place) return { ...card, game: null };
    const owner = isOwnError(card) ? whoOf(place.game, card.side) : card.owner;
    return { ...card, game: { gameId: place.gameId, ply: place.ply }, owner };
  };
  const cards = session.cards.map(followedCard);
  return {
    ...session,
    player: { ...session.player, keys: [...new Set([...session.player.keys, ...cards.map(({ owner }) => owner)])] },
    sources: session.sources.map((source) => ({ ...source, leads: source.leads.flatMap(followedCandidate) })),
    used: session.used.flatMap(followedCandidate),
    freshLeads: session.freshLeads?.flatMap(followedCandidate),
    stars: session.stars.map((star) => followedStar(library, star)),
    cards,
  };
}

const MOST_GAMES_KEPT = 5000;

/** Without ids, for every game. What points at a damaged game waits for that to be mended. */
export function followGames(library: Library, ids?: readonly string[]): void {
  const [places, wanted] = [new Places(library), new Set(ids)];
  const damage = new LRUCache<string, boolean>({
    max: MOST_GAMES_KEPT,
    memoMethod: (id) => 'isDamaged' in (findGameOrDamage(library, id) ?? {}),
  });
  const isTouched = (id: string) => (!ids || wanted.has(id)) && !damage.memo(id);
  for (const card of cardsOfGames(library, ids)) if (isTouched(card.error.gameId)) followCard(library, places, card);
  const [only] = ids?.length === 1 ? ids : [];
  for (const star of only ? starsOfGame(library, only) : loadStars(library))
    if (star.source && isTouched(star.source.gameId)) updateStar(library, followedStar(library, star));
  for (const id of sessionsNaming(library, only)) {
    const session = findSession(library, id);
    if (session) updateSession(library, followedSession(library, places, session, isTouched));
  }
}

/** After a stored game has become `game`, or part of it. */
export function followChange(library: Library, old: StoredGame, game: StoredGame): void {
  const isRenamed = COLORS.some((color) => whoOf(old, color) !== whoOf(game, color));
  const hasItsMoves = old.id === game.id && old.fen === game.fen && sharedPlies(old, game) === old.moves.length;
  if (hasItsMoves && !isRenamed) followStars(library, game.id);
  else followGames(library, [old.id]);
}

/** Enough for a game that has only gained. Every new id needs it too, since stars outlive a deleted game. */
export function followStars(library: Library, id: string): void {
  for (const star of starsOfGame(library, id)) updateStar(library, followedStar(library, star));
}

export function followDeletion(library: Library, ids: readonly string[] | undefined): void {
  deleteSessionsOfGoneGames(library);
  followGames(library, ids);
  dropUnusedClearings(library);
}
