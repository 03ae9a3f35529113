// The profile as a square picture. It is drawn on the device, and looks the same in both themes.

import type { Glance } from '../../../src/coaching/profile/profile.ts';
import { figureOf, headlineOf, reachOf } from '../../../src/coaching/profile/words.ts';
import { personOf } from '../../../src/explain/person.ts';
import { capitalise, clipped, count } from '../../../src/wording.ts';

export const CARD_SIZE = 1080;
const MARGIN = 80;
const WIDTH = CARD_SIZE - 2 * MARGIN;
const BARS = { top: 440, step: 80, middle: 650, reach: 210, thickness: 36 };
const LONGEST_NAME = 30;

function linesOf(pen: CanvasRenderingContext2D, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** It speaks of the player by name, since others will read it. `filters` are those that are on, in words. */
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
  const headline = headlineOf(profile, personOf({ player: clipped(player, LONGEST_NAME), isReader: false }));
  setType(64, 800, 'on-hero');
  if (linesOf(pen, headline).length > 3) setType(48, 800, 'on-hero');
  for (const [index, line] of linesOf(pen, headline).entries()) pen.fillText(line, MARGIN, 180 + 72 * index, WIDTH);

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
