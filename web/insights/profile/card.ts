// The profile as a square picture. It is drawn on the device, and looks the same in both themes.

import { weakAndStrong } from '../../../src/coaching/profile/estimate.ts';
import { toWorkOn } from '../../../src/coaching/profile/next-level.ts';
import type { Glance } from '../../../src/coaching/profile/profile.ts';
import { SKILLS } from '../../../src/coaching/profile/skills.ts';
import { figureOf, reachOf } from '../../../src/coaching/profile/words.ts';
import { capitalise, clipped, count } from '../../../src/wording.ts';

export const CARD_SIZE = 1080;
const MARGIN = 80;
const WIDTH = CARD_SIZE - 2 * MARGIN;
const BARS = { top: 460, step: 80, middle: 650, reach: 210, thickness: 36 };
const LONGEST_NAME = 30;

function linesUnder(profile: Glance): string[] {
  const [[best], [first], { target }] = [weakAndStrong(profile.skills).strong, toWorkOn(profile), profile.nextLevel];
  const aim = first && `Working on ${SKILLS[first.id].name}${target ? `, to reach ${target}` : ''}`;
  return [best && `Strongest at ${SKILLS[best.id].name}`, aim].filter((line) => line !== undefined);
}

/** `filters` are those that are on, in words. */
export function drawCard(canvas: HTMLCanvasElement, profile: Glance & { player: string }, filters: string): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  const setType = (size: number, weight: number, color: string, align: CanvasTextAlign = 'left') =>
    Object.assign(pen, { font: `${weight} ${size}px ${token('typeface')}`, fillStyle: token(color), textAlign: align });

  const glow = pen.createRadialGradient(CARD_SIZE, 0, 0, CARD_SIZE, 0, CARD_SIZE);
  glow.addColorStop(0, token('hero-glow'));
  glow.addColorStop(1, token('hero'));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, CARD_SIZE, CARD_SIZE);
  pen.textBaseline = 'middle';

  const { player, games, skills, nextLevel } = profile;
  const rating = nextLevel.rating && `${capitalise(nextLevel.rating.name)} ${nextLevel.rating.value}`;
  setType(34, 600, 'gold');
  pen.fillText([rating, count(games, 'game'), filters].filter(Boolean).join(' · '), MARGIN, 100, WIDTH);
  setType(84, 800, 'on-hero');
  pen.fillText(clipped(player, LONGEST_NAME), MARGIN, 185, WIDTH);
  setType(44, 600, 'on-hero');
  for (const [index, line] of linesUnder(profile).entries()) pen.fillText(line, MARGIN, 275 + 60 * index, WIDTH);

  for (const [index, skill] of skills.entries()) {
    const y = BARS.top + BARS.step * index;
    const tone = skill.standsOut ? (skill.rating < 0 ? 'hero-bad' : 'hero-good') : 'hero-faint';
    setType(40, 600, 'on-hero');
    pen.fillText(skill.title, MARGIN, y);
    setType(40, skill.standsOut ? 800 : 400, skill.standsOut ? tone : 'on-hero', 'right');
    pen.fillText(figureOf(skill), CARD_SIZE - MARGIN, y);
    pen.fillStyle = token(tone);
    pen.fillRect(BARS.middle, y - BARS.thickness / 2, (BARS.reach * skill.rating) / reachOf(skills), BARS.thickness);
    pen.fillStyle = token('on-hero');
    pen.fillRect(BARS.middle - 1, y - BARS.step / 2, 2, BARS.step);
  }

  setType(30, 400, 'on-hero');
  pen.fillText('Rating points, against the opponents', MARGIN, CARD_SIZE - 90);
  setType(44, 800, 'gold', 'right');
  pen.fillText('Pawnprint', CARD_SIZE - MARGIN, CARD_SIZE - 90);
}
