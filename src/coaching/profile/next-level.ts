// What stronger players do better: where the gap to them lies, and the player's errors that they would rarely make.

import { at } from '../../at.ts';
import { type AnalysedGame, bestLineAt } from '../../chess/evaluation.ts';
import { replayOf } from '../../grading/steps.ts';
import { HIGHEST_LEVEL } from '../../human/level.ts';
import { roundedChance, soundChance } from '../../human/moves.ts';
import { Forecast } from '../../human/network.ts';
import { sharpnessIn } from '../../human/sharpness.ts';
import { BOARD_SKILLS } from '../../human/situation.ts';
import { lossesAtGap } from '../../human/usual-loss.ts';
import type { Weights } from '../../human/weights.ts';
import { type Rated, weakAndStrong } from './estimate.ts';
import { type BySkill, bySkill } from './gains.ts';
import { SKILLS, type SkillId } from './skills.ts';

/** The games say nothing of a level that is further off. */
export const FURTHEST_TARGET = 1000;
const ROUNDED_TO = 50;

/** A round rating, so that it stays put from one game to the next. */
export const targetAbove = (rating: number, step: number): number =>
  ROUNDED_TO * Math.round((rating + step) / ROUNDED_TO);

interface Gap {
  id: SkillId;
  title: string;
  /** Rating points. Those of all the skills add up to the whole gap. */
  rating: number;
}

export interface Gaps {
  /** Null where the games have no rating. */
  target: number | null;
  gap: number;
  skills: Gap[];
}

export type RatedSkill = Rated & { id: SkillId };

/** The widest first. Nobody is sent to work on a strength. */
export function gapsToClose(level: Gaps, skills: readonly RatedSkill[]): Gap[] {
  const { strong } = weakAndStrong(skills);
  return level.skills.filter((gap) => !strong.some(({ id }) => id === gap.id));
}

/** The weaknesses that stand out, and then the widest gaps to the next level. */
export function toWorkOn<Each extends RatedSkill>({ skills, nextLevel }: { skills: Each[]; nextLevel: Gaps }): Each[] {
  const byGap = gapsToClose(nextLevel, skills).flatMap(({ id }) => skills.filter((skill) => skill.id === id));
  return [...new Set([...weakAndStrong(skills).weak, ...byGap])];
}

/**
 * The gap is shared out by how much less stronger players lose in each skill, and then the player's own weaknesses are
 * added and their strengths taken off. The largest comes first, and a skill with nothing to gain is left out.
 */
export function gapsIn(skills: readonly RatedSkill[], usual: BySkill<number>, gap: number): Gap[] {
  const saved = bySkill((skill) => Math.max(0, usual[skill]) * (1 - lossesAtGap(skill, gap)));
  const allSaved = BOARD_SKILLS.reduce((sum, skill) => sum + saved[skill], 0);
  if (allSaved === 0) return [];
  const behind = skills
    .map(({ id, rating, isPast }) => ({
      id,
      points: (id === 'clock' ? 0 : (gap * saved[id]) / allSaved) - (isPast ? 0 : rating),
    }))
    .filter(({ points }) => points > 0);
  const allBehind = behind.reduce((sum, { points }) => sum + points, 0);
  return behind
    .map(({ id, points }) => ({ id, title: SKILLS[id].title, rating: (gap * points) / allBehind }))
    .sort((a, b) => b.rating - a.rating);
}

/** The estimated chances of a move that is no error, at the player's level and at the next. */
export interface Avoidance {
  now: number;
  next: number;
}

/** Null where the analysis names no better move. */
export function avoidanceOf(
  weights: Weights,
  { game, analysis }: AnalysedGame,
  ply: number,
  { level, gap }: { level: number; gap: number },
): Avoidance | null {
  const [replay, [best], score] = [replayOf(game), bestLineAt(analysis, ply), analysis.positions[ply]?.score];
  if (!best || !score) return null;
  const sharpness = sharpnessIn(game)[at(replay.positions, ply).turn];
  const forecast = new Forecast(weights, replay, ply, { score, best, sharpness });
  const known = new Map([[best, true]]).set(at(game.moves, ply), false);
  const chanceAt = (each: number) => roundedChance(soundChance(forecast, Math.min(HIGHEST_LEVEL, each), known));
  return { now: chanceAt(level), next: chanceAt(level + gap) };
}

/** An error that stronger players would often make too is worth no practice yet. */
export const isRareAtNextLevel = ({ next }: Avoidance): boolean => next >= 0.75;
