import { COLORS } from 'chessops/types';
import { covers } from '../../analysis/keeping.ts';
import { groundOf } from '../../chess/check.ts';
import type { Color, Game } from '../../chess/game.ts';
import { areSpellings, partsOfName } from '../../chess/names.ts';
import { certainCopies } from '../../pgn/certain-copies.ts';
import { mayBeGarbled, readAlike } from '../../pgn/garbled.ts';
import { identityOf, idOf, lookupOf, TELLING_PLIES } from '../../pgn/identity.ts';
import { mergeCopies, mergeInto } from '../../pgn/merge.ts';
import { samenessOf, sharedPlies, UNIQUE_PLIES } from '../../pgn/sameness.ts';
import { loadAnalyses, loadChecks, saveCheck } from '../../store/analyses.ts';
import {
  deletePair,
  idsOfLookalikes,
  idsOfMeetings,
  idsOfPossibleCopies,
  idsPairedWith,
  idsWithAccents,
  retireCopy,
  saveFormerId,
  savePair,
  wasMergedByUser,
} from '../../store/copies.ts';
import {
  type DamagedGame,
  type Filing,
  findGameOrDamage,
  findWholeGame,
  idsAt,
  insertGame,
  type StoredGame,
  updateGame,
} from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { deriveAgain, keepAnalysis } from '../analysis/analyses.ts';
import { followChange, followGames, followStars } from '../library/following.ts';
import { followName } from '../players/owners.ts';

// Everything here runs inside a write.

/** More questions than this about one record would not be answered. */
const MOST_PAIRS = 10;

export function filingOf(game: Game): Filing {
  const identity = identityOf(game);
  return { ...identity, ...lookupOf(game, identity) };
}

const gamesWith = (library: Library, ids: Iterable<string>): StoredGame[] =>
  [...ids].flatMap((id) => findWholeGame(library, id) ?? []);

interface Likes {
  same: StoredGame[];
  unsure: StoredGame[];
}

/** Each compared by itself. */
function likesOf(library: Library, game: Game, filing: Filing): Likes {
  const plies = game.moves.length;
  const mayBeMistyped = filing.url === null && plies >= UNIQUE_PLIES;
  const scoresheetDay = filing.site === null && plies >= TELLING_PLIES ? filing.playedAt : null;
  const ids = new Set([
    ...idsOfPossibleCopies(library, filing),
    ...(mayBeMistyped ? idsOfLookalikes(library, filing, plies) : []),
    ...(scoresheetDay ? idsOfMeetings(library, game, scoresheetDay) : []),
  ]);
  ids.delete(game.id ?? '');
  const likes = { same: [], unsure: [], different: [] } as Likes & { different: StoredGame[] };
  for (const other of gamesWith(library, ids)) likes[samenessOf(other, game)].push(other);
  return likes;
}

/** The stored games that are certainly this one, and those that may be. `home` is where this very record went before. */
function copiesOf(library: Library, game: Game, filing: Filing, home?: StoredGame): Likes {
  const { same: fits, unsure } = likesOf(library, game, filing);
  const known = fits.filter(({ n }) => n === home?.n);
  if (fits.length === known.length) return { same: fits, unsure };
  const fitting = (other: StoredGame) => likesOf(library, other, filingOf(other)).same;
  const certain = certainCopies(game, fits, fitting);
  const same = known.every((each) => certain.includes(each)) ? certain : known;
  return { same, unsure: [...fits.filter((each) => !same.includes(each)), ...unsure].slice(0, MOST_PAIRS) };
}

/** Gives a stored game a new form under its old id. */
export function replaceGame(library: Library, stored: StoredGame, form: Game): StoredGame {
  if (form === stored) return stored;
  const game = { ...form, id: stored.id, n: stored.n };
  updateGame(library, game, filingOf(game));
  deriveAgain(library, game);
  followChange(library, stored, game);
  for (const color of COLORS) followName(library, stored, game, color);
  return game;
}

/** Makes two stored games one, in `form`. It has the id of `kept`, and the analyses, checks, cards and stars of both. */
export function absorb(library: Library, kept: StoredGame, copy: StoredGame, form: Game, isByUser = false): StoredGame {
  const analyses = sharedPlies(copy, form) === form.moves.length ? loadAnalyses(library, copy) : [];
  const paired = gamesWith(
    library,
    [kept, copy].flatMap((each) => idsPairedWith(library, each)),
  );
  const game = replaceGame(library, kept, form);
  for (const analysis of analyses)
    if (analysis !== 'damaged' && covers(analysis, game)) keepAnalysis(library, game, analysis);
  for (const check of loadChecks(library, copy))
    if (groundOf(copy, check.ply) === groundOf(game, check.ply)) saveCheck(library, game, check);
  retireCopy(library, copy, game, isByUser);
  followChange(library, copy, game);
  // The user may have merged a record that named somebody else by mistake.
  const isSpelling = (color: Color) =>
    areSpellings(partsOfName(copy[color]), partsOfName(game[color]), { withSlips: true });
  for (const color of COLORS) if (!isByUser || isSpelling(color)) followName(library, copy, game, color);
  // What the two know together may settle other questions about them.
  for (const other of paired.filter(({ n }) => n !== kept.n && n !== copy.n))
    (samenessOf(game, other) === 'different' ? deletePair : savePair)(library, game, other);
  return game;
}

/** What a game has learnt from one copy can show that another stored game is the same. The older id stays. */
function absorbAll(library: Library, start: StoredGame, others: readonly StoredGame[]): StoredGame {
  let game = start;
  for (const other of others) {
    if (other.n === start.n || samenessOf(game, other) !== 'same') continue;
    const [kept, copy] = game.n < other.n ? [game, other] : [other, game];
    game = absorb(library, kept, copy, mergeCopies(kept, copy));
  }
  return game;
}

/** Where a stored copy of a record was read in another code page, the garbled one of the two is put right. */
function withGarblingMended(library: Library, record: Game, filing: Filing): Game {
  if (!mayBeGarbled(record)) return record;
  const ids = new Set([...idsOfPossibleCopies(library, filing), ...idsWithAccents(library, filing)]);
  let game: Game = record;
  for (const stored of gamesWith(library, ids)) {
    const [older, newer] = readAlike(stored, game);
    if ((older === stored && newer === game) || samenessOf(older, newer) !== 'same') continue;
    replaceGame(library, stored, older);
    game = newer;
  }
  return game;
}

/** For a game that is stored already: joins it with its copies and, if it `asks`, pairs it with those that may be. */
export function joinCopies(library: Library, found: StoredGame, itsFiling: Filing, asks: boolean): number {
  const stored = replaceGame(library, found, withGarblingMended(library, found, itsFiling));
  const { same, unsure } = copiesOf(library, stored, stored === found ? itsFiling : filingOf(stored));
  const game = absorbAll(library, stored, same);
  for (const other of asks ? unsure : []) savePair(library, game, other);
  return same.filter(({ id }) => findWholeGame(library, id)?.n === game.n).length;
}

export interface Filed {
  game: StoredGame;
  isNew: boolean;
  /** The stored games that a new one may be a copy of. */
  unsure: StoredGame[];
}

/** A game whose stored form is damaged gets it back from its record, and keeps its analyses. */
function mendDamage(library: Library, { id, n }: DamagedGame, record: Game, filing: Filing): StoredGame {
  const game = { ...record, id, n };
  updateGame(library, game, filing);
  deriveAgain(library, game);
  followGames(library, [id]);
  return game;
}

export function addOrMerge(library: Library, { id: _given, ...read }: Game): Filed {
  const asRead = filingOf(read);
  const incoming = withGarblingMended(library, read, asRead);
  const filing = incoming === read ? asRead : filingOf(incoming);
  const plainId = idOf(incoming);
  const namesake = findGameOrDamage(library, plainId);
  const atAddress =
    namesake || !filing.url ? [] : idsAt(library, filing.url).map((id) => findGameOrDamage(library, id));
  const duplicate = (game: StoredGame): Filed => ({ game, isNew: false, unsure: [] });
  for (const found of [namesake, ...atAddress])
    if (found && 'isDamaged' in found) return duplicate(mendDamage(library, found, incoming, filing));
  const former = namesake && !('isDamaged' in namesake) ? namesake : undefined;
  if (former && wasMergedByUser(library, plainId) && samenessOf(former, incoming) !== 'same')
    return duplicate(replaceGame(library, former, mergeInto(former, incoming)));

  const { same, unsure } = copiesOf(library, incoming, filing, former);
  const [home] = same;
  if (home) {
    if (!namesake) saveFormerId(library, plainId, home);
    const merged = absorbAll(library, replaceGame(library, home, mergeCopies(home, incoming)), same);
    if (!namesake) followStars(library, plainId);
    return duplicate(merged);
  }
  const id = namesake ? idOf(incoming, (each) => findGameOrDamage(library, each) !== undefined) : plainId;
  const game = insertGame(library, id, incoming, filing);
  followStars(library, id);
  for (const other of unsure) savePair(library, game, other);
  return { game, isNew: true, unsure };
}
