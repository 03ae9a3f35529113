// Which built-in lessons and which clock drill a player's games call for. Nothing here needs the engine.

import { RECENT_GAMES } from '../coaching/aims.ts';
import { MOTIFS, motifBits } from '../explain/motifs.ts';
import { EDGE_CP, WON_CP } from '../explain/standing.ts';
import { groupedBy } from '../grouped.ts';
import { MISTAKE } from '../history/digest-moves.ts';
import type { History } from '../history/history.ts';
import { Lists, type MoveRef, refOf } from '../history/lists.ts';
import { ownPlies, playedIn, type Side } from '../history/sides.ts';
import { themeSizes } from './candidates.ts';
import { type ClockDrill, clockNeedOf } from './clock-drills.ts';
import type { EndgameGoal } from './endgames/course.ts';
import type { Idea } from './fresh/ideas.ts';
import type { Candidate } from './session.ts';
import type { Theme } from './themes.ts';

/** Every list has the newest first. */
export interface Needs {
  /** The player's recent errors that allowed an idea, or missed it. */
  ideas: Partial<Record<Idea, MoveRef[]>>;
  /** Positions in which either side could have used one. */
  leads: Candidate[];
  /** Where a result was let go in an ending, at most once in a game. */
  spoilt: (MoveRef & { goal: EndgameGoal })[];
  /** Null for a player who uses the clock as their opponents do. */
  clock: ClockDrill | null;
  sizes: Record<Theme, number>;
}

const LEADS_AN_IDEA = 25;
const MOST_SPOILT = 200;

/** What a serious error allowed. */
const ideaAllowed = ({ moves }: Side, ply: number): Idea | undefined =>
  ply >= 0 && moves.label(ply) >= MISTAKE && moves.motifs(ply) > 0
    ? MOTIFS.find((motif) => moves.motifs(ply) & motifBits([motif]))
    : undefined;

/** Only where the game was level until then can there be one move that wins and no other. */
function leadsIn(side: Side): Candidate[] {
  const { game, moves } = side;
  return Array.from({ length: Math.max(0, moves.length - 1) }, (_, ply) => ply).flatMap((ply) => {
    const idea = moves.before(ply) > -EDGE_CP && moves.before(ply + 1) >= WON_CP && ideaAllowed(side, ply);
    // One that the player missed is asked as their own error.
    if (!idea || (moves.color(ply) !== side.color && moves.label(ply + 1) >= MISTAKE)) return [];
    return { gameId: game.id, ply: ply + 1, position: moves.position(ply + 1), isEarly: false, theme: 'ideas', idea };
  });
}

/** The last win that was let go in an ending, or else the last draw. A win that was never finished counts too. */
function spoiltIn(side: Side): Needs['spoilt'] {
  const { game, moves, color, outcome } = side;
  if (outcome === null || outcome === 'win') return [];
  const plies = ownPlies(side, (ply) => moves.skill(ply) === 'endgame' || moves.situation(ply) === 'mate');
  const scoreAfter = (ply: number) => moves.score(ply + 1, color);
  const isUnfinished = (ply: number) => ply >= moves.length - 2 && moves.ending !== 'abandoned';
  const win = plies.findLast((ply) => moves.before(ply) >= WON_CP && (scoreAfter(ply) < EDGE_CP || isUnfinished(ply)));
  if (win !== undefined) return [{ gameId: game.id, ply: win, goal: 'win' }];
  const draw = plies.findLast((ply) => moves.before(ply) > -EDGE_CP && scoreAfter(ply) <= -WON_CP);
  return draw !== undefined && outcome === 'loss' ? [{ gameId: game.id, ply: draw, goal: 'draw' }] : [];
}

export function needsIn({ history }: { history: History }): Needs {
  const played = playedIn(history, new Lists());
  const newest = played.own.toReversed();
  const errors = newest
    .slice(0, RECENT_GAMES)
    .flatMap((side) =>
      side.errors.map((error) => ({ error, idea: ideaAllowed(side, error.ply) ?? ideaAllowed(side, error.ply - 1) })),
    );
  const ideas = [...groupedBy(errors, ({ idea }) => idea)].map(([idea, its]) => [
    idea,
    its.map(({ error }) => refOf(error)),
  ]);
  const leads = groupedBy(newest.slice(0, 2 * RECENT_GAMES).flatMap(leadsIn), ({ idea }) => idea);
  return {
    ideas: Object.fromEntries(ideas),
    leads: [...leads.values()].flatMap((some) => some.slice(0, LEADS_AN_IDEA)),
    spoilt: newest.flatMap(spoiltIn).slice(0, MOST_SPOILT),
    clock: clockNeedOf(played),
    sizes: themeSizes(played),
  };
}
