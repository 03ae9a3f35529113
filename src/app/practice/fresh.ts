// Fresh positions: from the library's games where they have one that fits, and otherwise from those that ship.

import { at } from '../../at.ts';
import { bestLineAt } from '../../chess/evaluation.ts';
import { epdOf, fenOf, withoutCounters } from '../../chess/position.ts';
import { TRUSTED_NODES } from '../../explain/consequence.ts';
import { refOf } from '../../history/lists.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { Card } from '../../practice/card.ts';
import { difficultyOf } from '../../practice/difficulty.ts';
import { spotAt } from '../../practice/examine.ts';
import { clearTactic, exerciseAlong } from '../../practice/fresh/clear-tactic.ts';
import {
  type Exercise,
  type ExerciseRow,
  exerciseOf,
  exercisesFor,
  type RatedExercise,
  stepsOf,
  type Wanted,
} from '../../practice/fresh/exercises.ts';
import type { Learner, Turn } from '../../practice/fresh/turns.ts';
import { aimFor, balanced } from '../../practice/rating.ts';
import { NODES, positionOf, searchWith } from '../../practice/search.ts';
import type { PracticeSession } from '../../practice/session.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import type { Host } from '../host.ts';
import { isStillThere } from '../library/following.ts';
import { ownKeysOf } from '../players/owners.ts';
import type { Workspace } from '../workspace.ts';
import { weightsIfAny } from './needs.ts';

const shipped = new WeakMap<Host, RatedExercise[]>();

export async function shippedExercises(host: Host): Promise<RatedExercise[]> {
  const all = shipped.get(host) ?? (JSON.parse(await host.readAsset('exercises')) as ExerciseRow[]).map(exerciseOf);
  shipped.set(host, all);
  return all;
}

export const askedIn = (cards: readonly Pick<Attempt, 'card'>[]): Wanted['asked'] =>
  new Map(cards.map(({ card }, place) => [card, place]));

/** In rating points: how far from the aim a position of the player's own games may be. */
const NEAR_ENOUGH = 200;
/** Each takes a second or two, and most fail. */
const MOST_SEARCHED = 2;

/** Each lead is looked at once in a session. */
async function fromLibrary(workspace: Workspace, session: PracticeSession, { idea, difficulty, asked }: Wanted) {
  const [{ library, liveEngine }, { freshLeads = [], cards }] = [workspace, session];
  const weights = await weightsIfAny(workspace);
  if (!weights) return undefined;
  const rated = (exercise: Exercise | undefined): RatedExercise | undefined => {
    const found = exercise?.idea === idea && difficultyOf(weights, { kind: 'fresh', steps: stepsOf(exercise) });
    return found && Math.abs(found - difficulty) <= NEAR_ENOUGH ? { ...exercise, difficulty: found } : undefined;
  };
  let searched = 0;
  for (const lead of freshLeads.filter((each) => each.idea === idea)) {
    if (searched === MOST_SEARCHED) break;
    freshLeads.splice(freshLeads.indexOf(lead), 1);
    const analysed = findAnalysed(library, lead.gameId);
    const isUsed = cards.some(({ game }) => game?.gameId === lead.gameId);
    if (!analysed || isUsed || !isStillThere(library, lead)) continue;
    const [spot, score] = [spotAt(analysed, lead.ply), analysed.analysis.positions[lead.ply]?.score];
    // The card of the error before it has shown this very tactic.
    if (!score || asked.has(epdOf(positionOf(spot))) || asked.has(withoutCounters(spot.fen))) continue;
    const line = bestLineAt(analysed.analysis, lead.ply);
    if (!rated(exerciseAlong(spot, { score, line, nodes: TRUSTED_NODES }))) continue;
    searched++;
    const exercise = rated(await clearTactic(spot, NODES.solve, searchWith(liveEngine)));
    if (exercise) return { exercise, game: refOf(lead) };
  }
  return undefined;
}

export interface Practising extends Learner {
  asked: Wanted['asked'];
}

export async function freshCard(
  workspace: Workspace,
  session: PracticeSession,
  { rating, asked }: Practising,
  { idea, why }: Turn,
): Promise<Card> {
  const wanted = { idea, asked, difficulty: aimFor(balanced(rating, session.cards)) };
  // The first card must not wait for the engine, and the library's games would be used up in days.
  const previous = session.cards.findLast(({ kind }) => kind === 'fresh');
  const own = session.cards.length > 0 && !previous?.game ? await fromLibrary(workspace, session, wanted) : undefined;
  const exercise = own?.exercise ?? at(exercisesFor(await shippedExercises(workspace.host), wanted, 1), 0);
  const position = positionOf(exercise);
  return {
    card: epdOf(position),
    kind: 'fresh',
    theme: 'ideas',
    fen: fenOf(position),
    side: position.turn,
    why,
    game: own?.game ?? null,
    owner: ownKeysOf(workspace.library, session.player.name)[0],
    steps: stepsOf(exercise),
    best: exercise.line,
    played: [],
    idea,
    rated: { difficulty: exercise.difficulty, rating },
  };
}
