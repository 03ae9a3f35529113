// A player's repertoires: reading them, and every change to them.

import { type ByColor, byColor, type Color } from '../../chess/game.ts';
import { positionAt } from '../../chess/position.ts';
import type { Whose } from '../../choices/view.ts';
import type { Choices } from '../../history/history.ts';
import { Chosen, choicesIn, keyOfMove } from '../../openings/chosen.ts';
import { keyInId } from '../../openings/habits/trace.ts';
import { Draft } from '../../openings/repertoire/draft.ts';
import { merged, REPERTOIRE_LIMITS, Repertoire } from '../../openings/repertoire/repertoire.ts';
import { asNote } from '../../pgn/tree.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import { Problem } from '../../problem.ts';
import { deleteGoal, loadGoals } from '../../store/goals.ts';
import type { Library } from '../../store/library.ts';
import { loadEntries, saveEntries } from '../../store/repertoire.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Session } from '../session.ts';

export const loadRepertoire = (library: Library, { keys }: Whose, color: Color): Repertoire =>
  new Repertoire(color, merged(loadEntries(library, keys, color)));

export const loadRepertoires = (library: Library, player: Whose): ByColor<Repertoire> =>
  byColor((color) => loadRepertoire(library, player, color));

export const loadChoices = (library: Library, player: Whose, repertoires = loadRepertoires(library, player)): Choices =>
  choicesIn(
    Object.values(repertoires),
    loadGoals(library, player).flatMap(({ id }) => keyInId(id) ?? []),
  );

export const loadChosen = (library: Library, player: Whose): Chosen => new Chosen(loadChoices(library, player));

async function readRepertoires({ library }: Session, player: Whose) {
  const repertoires = loadRepertoires(library, player);
  return { repertoires, chosen: new Chosen(loadChoices(library, player, repertoires)) };
}

/** For what is asked at every step. */
export const cachedRepertoires = async (session: Session, { name, keys }: Whose) =>
  (await session.cached(readRepertoires, { name, keys })).value;

/** Whose repertoire is changed. Of joined players it is that of the one called `name`, so that a split gives it back. */
export interface Owned {
  player: Whose;
  name?: string;
  color: Color;
}

/** Inside a write. `change` is given the owner's own part, and all that the player has. Nothing is saved if it throws. */
export function changeRepertoire(
  library: Library,
  { player, name = player.name, color }: Owned,
  change: (draft: Draft, whole: Repertoire) => void,
): void {
  const [owner] = ownKeysOf(library, name);
  const draft = new Draft(color, merged(loadEntries(library, [owner], color)), new Date().toISOString());
  change(draft, loadRepertoire(library, player, color));
  if (draft.size > REPERTOIRE_LIMITS.positions)
    throw new Problem({ code: 'repertoireFull', most: REPERTOIRE_LIMITS.positions });
  saveEntries(library, owner, color, draft.changes());
}

/** Each is about the last move of a line from the start, or the position after it. `switch` adds it in place of a proposed one. */
export type Edit = { action: 'add' | 'switch' | 'drop' | 'clear' } | { action: 'note'; note: string };

function checkedNote(text: string): string {
  const [note, most] = [asNote(text), REPERTOIRE_LIMITS.note];
  if (note.length > most) throw new Problem({ code: 'textTooLong', field: 'note', length: note.length, most });
  return note;
}

/** The player's own move becomes their main move there. A goal to stop playing it is given up. */
function addMove(library: Library, { player, name = player.name }: Owned, draft: Draft, way: string[], uci: string) {
  const position = draft.addLine(way);
  if (position.turn !== draft.color) return draft.add(position, uci);
  draft.choose(position, uci);
  for (const { id } of loadGoals(library, player))
    if (keyInId(id) === keyOfMove(position, uci)) deleteGoal(library, player, ownKeysOf(library, name), id);
}

/** `moves` are as a person types them. */
export function editRepertoire({ library }: Session, owned: Owned, moves: string, edit: Edit): Promise<void> {
  const line = parseTypedLine(moves);
  const [way, last] = [line.slice(0, -1), line.at(-1)];
  return library.write(() =>
    changeRepertoire(library, owned, (draft, whole) => {
      if (edit.action === 'note') draft.setNote(draft.addLine(line), checkedNote(edit.note));
      else if (edit.action === 'clear') draft.clear(whole);
      else if (!last) throw new Problem({ code: 'illegalLine' });
      else {
        const before = positionAt({ fen: null, moves: way }, way.length);
        if (edit.action === 'switch') draft.dropProposed(before);
        if (edit.action === 'drop') draft.drop(before, last);
        else addMove(library, owned, draft, way, last);
      }
    }),
  );
}
