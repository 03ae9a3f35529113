// The lines of a session that come from the repertoire, and their answers.

import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { epdOf } from '../../chess/position.ts';
import { type PlayerView, unfiltered } from '../../choices/view.ts';
import { lineOf, type OpeningLine } from '../../openings/line.ts';
import { repliesIn } from '../../openings/repertoire/gaps.ts';
import type { Place, Repertoire } from '../../openings/repertoire/repertoire.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { Card, Need } from '../../practice/card.ts';
import { Drill, NEEDS, needsIn, scheduleAfter } from '../../practice/drill.ts';
import { positionOf } from '../../practice/search.ts';
import type { Library } from '../../store/library.ts';
import { loadSchedules, saveMoveSchedule } from '../../store/repertoire.ts';
import { peersOf } from '../openings/peers.ts';
import { loadRepertoire } from '../openings/repertoire.ts';
import { recentTree } from '../openings/tree.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Session } from '../session.ts';

/** Undefined for an empty repertoire, which spares reading the games. */
async function stateOf(session: Session, view: PlayerView, repertoire: Repertoire, now: Date) {
  const { color } = repertoire;
  if (repertoire.isEmpty) return undefined;
  const { tree } = await recentTree(session, unfiltered(view), color);
  const needs = needsIn(repertoire, tree, loadSchedules(session.library, view.player.keys, color), now);
  return { repertoire, tree, needs };
}

export type NeedCounts = Record<Need['code'], number>;

/** Of positions. */
export async function needCounts(session: Session, view: PlayerView, repertoire: Repertoire, now: Date) {
  const counts: NeedCounts = { forgotten: 0, due: 0, new: 0 };
  for (const { code } of (await stateOf(session, view, repertoire, now))?.needs.values() ?? []) counts[code]++;
  return counts;
}

/** Of the day's mixed session: at most so many lines, and one new one if none is due. */
const LINES_IN_A_MIX = 2;

/**
 * With a colour, a session of only that repertoire, and with `moves` only of the lines after those. Without, the few
 * lines that go into a mix, from both.
 */
export async function linesToDrill(
  session: Session,
  view: PlayerView,
  { color, moves = '', length }: { color?: Color; moves?: string; length: number },
  now: Date,
): Promise<Card[]> {
  const [drills, { position }]: [{ drill: Drill; root: Place }[], OpeningLine] = [[], lineOf(parseTypedLine(moves))];
  for (const each of color ? [color] : COLORS) {
    const state = await stateOf(session, view, loadRepertoire(session.library, view.player, each), now);
    // A mix asks what is due, and is not worth a download.
    const peers = state && color && (await peersOf(session, view.player));
    const root = state?.repertoire.at(position);
    if (state && root)
      drills.push({ root, drill: new Drill(state.repertoire, state.needs, repliesIn(state.tree, peers), Math.random) });
  }
  const lines: Omit<Card, 'owner'>[] = [];
  function draw(need: Need['code'] | undefined, most: number): void {
    for (let tries = 0; tries < most * drills.length && lines.length < most; tries++) {
      // The colours take turns at going first.
      const { drill, root } = at(drills, (tries + now.getDate()) % drills.length);
      const line = drill.line(need, root);
      if (line && !lines.some(({ card }) => card === line.card && !need)) lines.push(line);
    }
  }
  const most = color ? length : Math.min(LINES_IN_A_MIX, length >> 1);
  for (const need of NEEDS) draw(need, need === 'new' && !color ? Math.min(1, most) : most);
  if (color && lines.length === 0) draw(undefined, most);
  const [owner = ''] = lines.length > 0 ? ownKeysOf(session.library, view.player.name) : [];
  return lines.map((line) => ({ ...line, owner }));
}

/** Inside a write. */
export function scheduleLine(
  library: Library,
  keys: readonly string[],
  { steps, side: color }: Card,
  { recalls = [], at: time }: Pick<Attempt, 'recalls' | 'at'>,
): void {
  const schedules = loadSchedules(library, keys, color);
  for (const [index, went] of recalls.entries()) {
    const step = steps[index];
    if (step?.ask !== 'recall' || !step.recall?.isMain) continue;
    const [epd, uci] = [epdOf(positionOf(step)), at(step.answers, 0)];
    const schedule = scheduleAfter(schedules.get(epd), step, went, new Date(time));
    if (schedule) saveMoveSchedule(library, keys, { color, epd, uci }, schedule);
  }
}
