import { covers, supersedes } from '../../analysis/keeping.ts';
import type { AnalysedGame, Analysis } from '../../chess/evaluation.ts';
import type { Game } from '../../chess/game.ts';
import { certainCopies } from '../../pgn/certain-copies.ts';
import { identityOf, idOf, kindOf, type Lookup, lookupOf } from '../../pgn/identity.ts';
import { mergeCopies } from '../../pgn/merge.ts';
import { samenessOf } from '../../pgn/sameness.ts';

export interface Distinct extends Lookup {
  /** That of its longest copy, which has every move that a finding may point to. */
  id: string;
  game: Game;
  /** By evaluator. */
  analyses: Map<string, Analysis>;
}

const lookupFor = (game: Game): Lookup => lookupOf(game, identityOf(game));

/** Games by their marks, as a library's index has them. */
class Shelves {
  readonly #kinds = new Map<string, Map<string, Set<Distinct>>>();

  shelfOf(mark: string): Set<Distinct> {
    const shelves = this.#kinds.get(kindOf(mark)) ?? new Map<string, Set<Distinct>>();
    const shelf = shelves.get(mark) ?? new Set();
    this.#kinds.set(kindOf(mark), shelves.set(mark, shelf));
    return shelf;
  }

  *#possibleCopies({ line, mark }: Lookup): Generator<Distinct> {
    for (const [kind, shelves] of this.#kinds)
      for (const shelf of kind === kindOf(mark) ? [shelves.get(mark) ?? []] : shelves.values())
        for (const other of shelf) if (other.line.startsWith(line) || line.startsWith(other.line)) yield other;
  }

  #fitting(game: Game, lookup = lookupFor(game)): Distinct[] {
    const others = [...this.#possibleCopies(lookup)];
    return others.filter((other) => samenessOf(other.game, game) === 'same');
  }

  copiesOf({ game, ...lookup }: Distinct): Distinct[] {
    const gamesIn = (entries: Distinct[]) => entries.map((entry) => entry.game);
    const fits = this.#fitting(game, lookup);
    const certain = certainCopies(game, gamesIn(fits), (known) => gamesIn(this.#fitting(known)));
    return fits.filter((entry) => certain.includes(entry.game));
  }
}

function merged(a: Distinct, b: Distinct): Distinct {
  const game = mergeCopies(a.game, b.game);
  const analyses = new Map<string, Analysis>();
  for (const [evaluator, analysis] of [...a.analyses, ...b.analyses]) {
    const older = analyses.get(evaluator);
    if (covers(analysis, game) && (!older || supersedes(analysis, older))) analyses.set(evaluator, analysis);
  }
  return { id: b.game.moves.length > a.game.moves.length ? b.id : a.id, game, analyses, ...lookupFor(game) };
}

/** Copies count once, as they would in a library. */
export function distinctGames(games: readonly AnalysedGame[]): Distinct[] {
  const [shelves, places, ids] = [new Shelves(), new Map<Distinct, number>(), new Set<string>()];
  for (const [index, { game, analysis }] of games.entries()) {
    // A caller who has changed a game still holds its id. Two games made from one cannot both have it.
    const id = game.id === undefined || ids.has(game.id) ? idOf(game, (each) => ids.has(each)) : game.id;
    const analyses = new Map(covers(analysis, game) ? [[analysis.evaluator, analysis]] : []);
    let [entry, place]: [Distinct, number] = [{ id, game, analyses, ...lookupFor(game) }, index];
    for (const other of shelves.copiesOf(entry)) {
      [entry, place] = [merged(other, entry), Math.min(place, places.get(other) ?? place)];
      shelves.shelfOf(other.mark).delete(other);
      places.delete(other);
    }
    ids.add(entry.id);
    shelves.shelfOf(entry.mark).add(entry);
    places.set(entry, place);
  }
  return [...places].sort(([, a], [, b]) => a - b).map(([entry]) => entry);
}
