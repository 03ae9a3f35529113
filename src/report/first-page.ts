// One printed page for a child and a parent: games and moves, and no statistics.

import { html } from 'hono/html';
import { VERDICT_WORDS } from '../coaching/goals.ts';
import type { Priority } from '../coaching/priorities.ts';
import type { Glance } from '../coaching/profile/profile.ts';
import { figureOf, reachOf } from '../coaching/profile/words.ts';
import type { ShownMoment } from '../history/moments.ts';
import { clipped, count, dateInWords } from '../wording.ts';
import { ARROWS_KEY, besideBoard, reasonOf } from './diagram.ts';

export interface FirstPage {
  priorities: (Priority<ShownMoment> & { tally: string })[];
  note: string | null;
  /** Null where the games give no fair one. */
  profile: Glance | null;
  player: string;
  games: number;
  /** The first and last day played. */
  days: readonly string[];
  /** Each filter that is on, in words. */
  filters: string[];
  /** Shown where there is nothing to work on: even a won game has its errors. */
  slips: ShownMoment[];
  goingWell: string;
  improved: string[];
  /** Said if nothing has improved. */
  noImprovement: string;
}

/** What one page has room for. The texts are in characters. */
const ROOM = { facts: 2, improvements: 3, heading: 80, filters: 120, inLargeType: 1750 };

const HEADINGS = ['What to work on', 'One thing to work on', 'Two things to work on', 'Three things to work on'];

function profilePart({ headline, facts, skills }: Glance) {
  const rows = skills.map((skill) => {
    const { title, rating, standsOut } = skill;
    const width = (50 * Math.abs(rating)) / reachOf(skills);
    const place = `width: ${width.toFixed(1)}%; margin-left: ${(rating < 0 ? 50 - width : 50).toFixed(1)}%`;
    const tone = standsOut ? (rating < 0 ? 'weak' : 'strong') : '';
    return html`<span>${title}</span><span class="either-way"><i class="${tone}" style="${place}"></i></span><b>${figureOf(skill)}</b>`;
  });
  return html`<h2>${headline}</h2><div class="profile">
    <figure><div class="skills">${rows}</div><figcaption>Rating points, against the opponents</figcaption></figure>
    <div>${facts.slice(0, ROOM.facts).map(({ text }) => html`<p>${text}</p>`)}</div></div>`;
}

const priority = ({ title, goal, tally, example, advice }: FirstPage['priorities'][number], index: number) =>
  besideBoard(
    example,
    html`<h3>${index + 1}. ${title} ${goal && html`<span class="verdict ${goal.verdict}">Goal: ${VERDICT_WORDS[goal.verdict].toLowerCase()}</span>`}</h3>
    <p>${tally}</p>
    ${example && html`<p class="reason">${reasonOf(example)}</p>`}
    <p><b>What to do.</b> ${advice}</p>`,
  );

const slip = (moment: ShownMoment) =>
  besideBoard(moment, html`<h3>Worth another look</h3><p class="reason">${reasonOf(moment)}</p>`);

function improvedPart({ improved, noImprovement }: FirstPage) {
  if (improved.length === 0) return html`<p>${noImprovement}</p>`;
  return html`<ul>${improved.slice(0, ROOM.improvements).map((text) => html`<li>${text}</li>`)}</ul>`;
}

function isCrowded({ profile, player, filters, note, priorities, goingWell, improved }: FirstPage): boolean {
  const facts = profile?.facts.slice(0, ROOM.facts).map(({ text }) => text) ?? [];
  const told = priorities.flatMap(({ title, tally, example, advice }) => [title, tally, example?.text, advice]);
  return (
    [profile?.headline, ...facts, player, ...filters, note, ...told, goingWell, ...improved].join('').length >
    ROOM.inLargeType
  );
}

export function firstPage(page: FirstPage) {
  const { player, games, days, filters, profile, priorities, note, slips, goingWell } = page;
  const facts = [
    count(games, 'game'),
    [...new Set(days)].map(dateInWords).join(' to '),
    clipped(filters.join(' · '), ROOM.filters),
  ];
  const footnotes = [
    (slips.length > 0 || priorities.some(({ example }) => example?.move)) && ARROWS_KEY,
    filters.length > 0 && priorities.some(({ goal }) => goal) && 'Goals are judged on all games, not only these.',
  ];
  return html`<section class="first-page ${isCrowded(page) && 'crowded'}">
  <h1>${clipped(player, ROOM.heading)}</h1><p class="quiet">Pawnprint report · ${facts.filter(Boolean).join(' · ')}</p>
  ${profile && profilePart(profile)}
  <h2>${HEADINGS[priorities.length]}</h2>${note && html`<p>${note}</p>`}
  ${priorities.map(priority)}${slips.map(slip)}
  <div class="good-news"><div><h2>Going well</h2><p>${goingWell}</p></div>
    <div><h2>What has improved</h2>${improvedPart(page)}</div></div>
  <p class="quiet">${footnotes.filter(Boolean).join(' ')}</p></section>`;
}
