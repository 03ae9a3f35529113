// The moves that a player means to play with one colour. They are kept by position, so transpositions are one.

import type { Chess } from 'chessops/chess';
import type { Color } from '../../chess/game.ts';
import { type Path, positionKey } from '../../chess/path.ts';
import { afterMove, epdOf, moveOf, startPosition } from '../../chess/position.ts';

/** Far above real use: a grandmaster's files have some ten thousand positions. */
export const REPERTOIRE_LIMITS = { positions: 50_000, note: 20_000 };

/** What is stored of one position. */
export interface Entry {
  /** In UCI. On the player's turn the first is their main move. On the other, they are the replies prepared for. */
  moves: string[];
  note: string;
  /** Moves that the player has said are not theirs. */
  dropped: string[];
  /** When its moves last changed. Only a later game can have forgotten them. */
  since: string;
  /** Its move was taken from the player's games, and they have not confirmed it. */
  isProposed?: boolean;
}

/** By position, as EPD. */
export type Entries = ReadonlyMap<string, Entry>;

/** With the paragraphs of the second that the first lacks. */
export function joinedNotes(first: string, second: string): string {
  if (!first || !second) return first || second;
  const paragraphs = first.split('\n\n');
  return [first, ...second.split('\n\n').filter((paragraph) => !paragraphs.includes(paragraph))].join('\n\n');
}

/** Joined players each keep their own entries. Of those for one position the newer counts first, and may drop the other's moves. */
export function merged(rows: readonly { epd: string; entry: Entry }[]): Entries {
  const entries = new Map<string, Entry>();
  for (const { epd, entry } of rows) {
    const other = entries.get(epd);
    const [newer, older] = other && other.since > entry.since ? [other, entry] : [entry, other];
    const isOpen = (uci: string) => !newer.moves.includes(uci) && !newer.dropped.includes(uci);
    entries.set(epd, {
      ...newer,
      moves: [...newer.moves, ...(older?.moves.filter(isOpen) ?? [])],
      dropped: [...newer.dropped, ...(older?.dropped.filter(isOpen) ?? [])],
      note: joinedNotes(newer.note, older?.note ?? ''),
    });
  }
  return entries;
}

/** A position that the repertoire's moves lead to. */
export interface Place extends Entry {
  epd: string;
  position: Chess;
  /** The last step of the shortest way to it. Of two ways as short, the one along main moves. */
  from: { place: Place; uci: string } | null;
  /** Where each of its moves leads. */
  next: Place[];
}

/** From the start, in UCI. */
export function wayTo(place: Place): string[] {
  const way: string[] = [];
  for (let step = place.from; step; step = step.place.from) way.push(step.uci);
  return way.reverse();
}

/** It, and all that its moves lead on to. */
export function placesFrom(start: Place): Place[] {
  const places = new Set([start]);
  for (const { next } of places) for (const place of next) places.add(place);
  return [...places];
}

/** The last position of a game that the repertoire has. */
export interface LastKnown {
  place: Place;
  ply: number;
  /** Who played another move there. Null where the repertoire's line or the game was over. */
  by: 'player' | 'opponent' | null;
}

export const NO_ENTRY: Entry = { moves: [], note: '', dropped: [], since: '' };

export class Repertoire {
  readonly color: Color;
  readonly entries: Entries;
  readonly start: Place;
  /** The nearest to the start first. */
  readonly places: Place[] = [];
  readonly #byKey = new Map<number, Place>();

  constructor(color: Color, entries: Entries) {
    this.color = color;
    this.entries = entries;
    this.start = this.#reach(startPosition(null), null);
    // The list grows as it is read.
    for (const place of this.places)
      place.next = place.moves.map((uci) => this.#reach(afterMove(place.position, moveOf(uci)), { place, uci }));
  }

  #reach(position: Chess, from: Place['from']): Place {
    const known = this.at(position);
    if (known) return known;
    const epd = epdOf(position);
    const place = { ...(this.entries.get(epd) ?? NO_ENTRY), epd, position, from, next: [] };
    this.#byKey.set(positionKey(position), place);
    this.places.push(place);
    return place;
  }

  get isEmpty(): boolean {
    return this.start.moves.length === 0;
  }

  at(position: Chess): Place | undefined {
    return this.#byKey.get(positionKey(position));
  }

  /** Those in which the player has a move to remember. */
  get ownPlaces(): Place[] {
    return this.places.filter(({ position, moves }) => position.turn === this.color && moves.length > 0);
  }

  /** Whether there is a move for a position. */
  answers(position: Chess): boolean {
    return Boolean(this.at(position)?.moves.length);
  }

  /** It goes by the last such position, so a game that comes back by another order of moves has not left. */
  lastKnownIn(path: Path): LastKnown | undefined {
    for (let ply = this.isEmpty ? -1 : path.length; ply >= 0; ply--) {
      const place = this.#byKey.get(path.position(ply));
      if (!place) continue;
      const mover = place.position.turn === this.color ? 'player' : 'opponent';
      return { place, ply, by: ply < path.length && place.moves.length > 0 ? mover : null };
    }
    return undefined;
  }
}
