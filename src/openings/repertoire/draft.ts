import type { Chess } from 'chessops/chess';
import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { epdOf, positionsOf } from '../../chess/position.ts';
import { type Entries, type Entry, joinedNotes, NO_ENTRY, type Place, placesFrom, Repertoire } from './repertoire.ts';

const without = (moves: readonly string[], uci: string): string[] => moves.filter((move) => move !== uci);

/** Changes to one owner's repertoire. All moves are legal, and in UCI. */
export class Draft {
  readonly color: Color;
  readonly #stored: Entries;
  readonly #entries: Map<string, Entry>;
  readonly #now: string;

  constructor(color: Color, stored: Entries, now: string) {
    this.color = color;
    this.#stored = stored;
    this.#entries = new Map(stored);
    this.#now = now;
  }

  entryAt(position: Chess): Entry {
    return this.#entries.get(epdOf(position)) ?? NO_ENTRY;
  }

  #change(position: Chess, changes: Partial<Entry>): void {
    this.#entries.set(epdOf(position), { ...this.entryAt(position), ...changes });
  }

  /** After the moves that are there. */
  add(position: Chess, uci: string, isProposed?: boolean): void {
    const { moves, dropped } = this.entryAt(position);
    if (!moves.includes(uci))
      this.#change(position, { moves: [...moves, uci], dropped: without(dropped, uci), since: this.#now, isProposed });
  }

  /** From the start. Returns where it ends. */
  addLine(line: readonly string[]): Chess {
    const positions = positionsOf({ fen: null, moves: [...line] });
    for (const [ply, uci] of line.entries()) this.add(at(positions, ply), uci);
    return at(positions, line.length);
  }

  /** Drops the main move if it was only proposed, and the player has made nothing of what follows it. */
  dropProposed(position: Chess): void {
    const isUntouched = (place: Place) =>
      !place.note && (place.isProposed || place.position.turn !== this.color || place.moves.length === 0);
    const { isProposed, moves: [uci] = [], next: [next] = [] } = this.repertoire.at(position) ?? {};
    if (isProposed && uci && next && placesFrom(next).every(isUntouched)) this.drop(position, uci);
  }

  /** Makes it the main move. Any other stays as a second choice. */
  choose(position: Chess, uci: string): void {
    const { moves, dropped } = this.entryAt(position);
    this.#change(position, {
      moves: [uci, ...without(moves, uci)],
      dropped: without(dropped, uci),
      since: this.#now,
      isProposed: undefined,
    });
  }

  drop(position: Chess, uci: string): void {
    const { moves, dropped } = this.entryAt(position);
    this.#change(position, { moves: without(moves, uci), dropped: [...without(dropped, uci), uci], since: this.#now });
  }

  setNote(position: Chess, note: string): void {
    this.#change(position, { note });
  }

  /** Takes the whole repertoire, which may also have the moves of a joined player. Those are only hidden. */
  clear({ start }: Repertoire): void {
    const ofOthers = start.moves.filter((uci) => !this.entryAt(start.position).moves.includes(uci));
    this.#entries.clear();
    for (const uci of ofOthers) this.drop(start.position, uci);
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Its paragraphs go after those that are there. */
  addNote(position: Chess, note: string): void {
    if (note) this.setNote(position, joinedNotes(this.entryAt(position).note, note));
  }

  /** As it stands now. */
  get repertoire(): Repertoire {
    return new Repertoire(this.color, this.#entries);
  }

  /** Null for an entry to delete. A position that no move leads to any more keeps only what was dropped there. */
  changes(): Map<string, Entry | null> {
    const reached = new Set(this.repertoire.places.map(({ epd }) => epd));
    const changes = new Map<string, Entry | null>();
    for (const epd of new Set([...this.#stored.keys(), ...this.#entries.keys()])) {
      const entry = this.#entries.get(epd) ?? NO_ENTRY;
      const kept =
        reached.has(epd) || (entry.moves.length === 0 && !entry.note) ? entry : { ...entry, moves: [], note: '' };
      const isBlank = kept.moves.length + kept.dropped.length === 0 && !kept.note;
      if (isBlank || kept !== this.#stored.get(epd)) changes.set(epd, isBlank ? null : kept);
    }
    return changes;
  }
}
