import { OUTCOMES, type Outcome, outcomeFor } from '../../chess/game.ts';
import { type Person, personOf } from '../../explain/person.ts';
import type { History, HistoryGame } from '../../history/history.ts';
import type { Lists, MomentRef } from '../../history/lists.ts';
import { plural } from '../../wording.ts';
import { GRADE_WORDS, gradesOn, hasGrade } from '../grade.ts';
import { type MoveTable, moveTableOf, OPPONENT, OWN } from '../move-table.ts';
import { forEachRow } from '../scopes.ts';
import {
  type Area,
  areaListId,
  GAME_PARTS,
  type GamePart,
  MOVE_PARTS,
  type MovePart,
  PARTIES,
  parseListId,
  placeOf,
} from './areas.ts';

const holdsGame = (area: Area, game: HistoryGame): boolean =>
  (Object.keys(GAME_PARTS) as GamePart[]).every(
    (part) => area[part] === undefined || area[part] === GAME_PARTS[part](game),
  );

const movePartsOf = (area: Area): MovePart[] =>
  (Object.keys(MOVE_PARTS) as MovePart[]).filter((part) => area[part] !== undefined);

/** Takes a table of the area's games only. */
function movesIn(table: MoveTable, area: Area, isWanted: (row: number) => boolean): MomentRef[] {
  const [parts, moves] = [movePartsOf(area), [] as MomentRef[]];
  const isIn = (row: number, part: MovePart) =>
    area[part] === MOVE_PARTS[part].values[MOVE_PARTS[part].indexAt(table, row)];
  const has = (row: number) => isWanted(row) && parts.every((part) => isIn(row, part));
  forEachRow(table, { games: [...table.games.keys()] }, (row, game) => {
    if (has(row)) moves.push({ gameId: table.games[game]?.id ?? '', ply: table.ply[row] ?? 0 });
  });
  return moves;
}

/** A game is in a part of the moves if the player has an undecided move there. */
function gamesIn(table: MoveTable, area: Area): readonly HistoryGame[] {
  if (movePartsOf(area).length === 0) return table.games;
  const reached = new Set(movesIn(table, area, (row) => table.side[row] === OWN).map(({ gameId }) => gameId));
  return table.games.filter(({ id }) => reached.has(id));
}

function gamesTitle({ Your }: Person, holding: 'games' | Outcome, area: Area): string {
  const what = holding === 'games' ? holding : plural(holding);
  return `${Your} ${what} ${movePartsOf(area).length > 0 ? 'with an undecided move ' : ''}${placeOf(area)}`.trim();
}

/** Counts nothing if the history has no such area, or its scale no such grade. */
export function countGradeList(history: History, id: string, lists: Lists): void {
  const asked = parseListId(id);
  if (!asked) return;
  const { area } = asked;
  const table = moveTableOf({ ...history, games: history.games.filter((game) => holdsGame(area, game)) });
  if ((movePartsOf(area).length > 0 ? movesIn(table, area, () => true) : table.games).length === 0) return;
  const person = personOf(history);
  for (const holding of ['games', ...OUTCOMES] as const) {
    if (holding !== asked.holding) continue;
    const endings = gamesIn(table, area)
      .filter(({ color, result }) => holding === 'games' || outcomeFor(color, result) === holding)
      .map((game) => ({ gameId: game.id, ply: null }));
    lists.count(areaListId(holding, area), gamesTitle(person, holding, area), endings);
  }
  for (const side of PARTIES) {
    const grade = gradesOn(history.scale).find((each) => `${side}-${each}` === asked.holding);
    if (!grade) continue;
    const [code, what] = [side === 'own' ? OWN : OPPONENT, plural(GRADE_WORDS[grade].noun)];
    const moves = movesIn(table, area, (row) => table.side[row] === code && hasGrade(table.label[row] ?? 0, grade));
    // The colour is always the player's, which "opponents' blunders as White" would hide.
    const place = placeOf(side === 'own' ? area : { ...area, color: undefined });
    const colour = side === 'opponents' && area.color && `in ${person.own} games ${placeOf({ color: area.color })}`;
    const title = [person.Your, side === 'opponents' && "opponents'", what, place].filter(Boolean).join(' ');
    lists.count(areaListId(`${side}-${grade}`, area), colour ? `${title}${place && ','} ${colour}` : title, moves);
  }
}
