// The shapes that stories take, their faults, and whether what they claim holds against longer searches.

import { writeFileSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { checkMove } from '../src/analysis/check.ts';
import { looseSubject, viewpointOf } from '../src/app/players/subject.ts';
import { at } from '../src/at.ts';
import type { Check } from '../src/chess/check.ts';
import { type AnalysedGame, checkAt } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { Engine } from '../src/engine/engine.ts';
import { type Commentary, commentaryOn } from '../src/explain/commentary.ts';
import { shapeOf } from '../src/explain/story.ts';
import type { Viewpoint } from '../src/explain/story-input.ts';
import { levelsIn } from '../src/human/level.ts';
import { humanMoves } from '../src/human/moves.ts';
import { parseWeights } from '../src/human/weights.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { readWeights } from '../src/node/weights-file.ts';
import { percent } from '../src/wording.ts';
import { gamesIn, HISTORY_NAMES } from './data.ts';
import { quickAnalyses } from './quick-analyses.ts';
import { seededRandom, shuffled } from './random.ts';
import { referenceSet } from './reference-sets.ts';
import { type Claim, claimsIn, FAULTS_OF_STORIES } from './story-claims.ts';

const { values } = parseArgs({
  options: {
    parts: { type: 'string', default: 'shapes,claims' },
    // Of each history, by the order of its file. The rules were developed on the first.
    half: { type: 'string', default: 'second' },
    // Of each history.
    games: { type: 'string', default: '250' },
    seed: { type: 'string', default: '1' },
    // The games with longer searches that claims are held against: see `reference-sets.ts`.
    sets: { type: 'string', default: 'report' },
    // Whether those games have their key moments checked first.
    checked: { type: 'boolean', default: false },
    // For the part `judge`: where its stories go, and how many. Half are from the strongest player's history.
    file: { type: 'string', default: 'stories.txt' },
    stories: { type: 'string', default: '40' },
  },
});
if (!['first', 'second', 'both'].includes(values.half)) throw new Error('--half is first, second or both.');

const weights = parseWeights(readWeights());
const share = (part: number, whole: number) => `${percent(part / whole)} (${part} of ${whole})`;
const histories = new Map<string, Game[]>(HISTORY_NAMES.map((name) => [name, gamesIn(`histories/${name}.pgn`)]));
const subjects = new Map([...histories].map(([name, games]) => [name, looseSubject(games, undefined)]));

const isInHalf = (place: number, games: readonly Game[]): boolean =>
  values.half === 'both' || place < games.length >> 1 === (values.half === 'first');

interface Told extends AnalysedGame {
  viewpoint?: Viewpoint;
}

async function sampleOf(history: string, size: number): Promise<Told[]> {
  const games = histories.get(history) ?? [];
  const half = games.filter((game, place) => isInHalf(place, games) && game.moves.length > 0);
  const analysed = await quickAnalyses(shuffled(half, seededRandom(Number(values.seed))).slice(0, size));
  return analysed.map((each) => ({ ...each, viewpoint: viewpointOf(each.game, subjects.get(history)) }));
}

const tell = ({ game, analysis, viewpoint }: Told): Commentary =>
  commentaryOn(game, analysis, 'centipawn', viewpoint, humanMoves(weights, { game, analysis }, levelsIn(game)));

const engine = await Engine.start(processEngines({}));

/** As a user sees it once the key moments are checked. A check that clears a move can bring in another. */
async function tellChecked(told: Told): Promise<Commentary> {
  const checks: Check[] = [];
  for (;;) {
    const commentary = tell({ ...told, analysis: { ...told.analysis, checks } });
    const next = commentary.story.moments.find(({ kind, ply }) => kind === 'error' && !checkAt({ checks }, ply));
    if (!next) return commentary;
    checks.push(await checkMove(told.game, next.ply, engine, weights));
  }
}

async function shapes(): Promise<void> {
  const told: Commentary[] = [];
  for (const history of histories.keys()) told.push(...(await sampleOf(history, Number(values.games))).map(tell));
  const row = (fits: (each: Commentary) => boolean) => share(told.filter(fits).length, told.length);
  const kinds = [...new Set(told.map(({ story }) => story.shape))].sort();
  console.table(Object.fromEntries(kinds.map((kind) => [kind, row(({ story }) => story.shape === kind)])));
  console.table({
    'has a deciding moment': row(({ story }) => story.moments.some(({ deciding }) => deciding)),
    'has a good move as a key moment': row(({ story }) => story.moments.some(({ kind }) => kind === 'praise')),
    ...Object.fromEntries(Object.entries(FAULTS_OF_STORIES).map(([name, isFaulty]) => [name, row(isFaulty)])),
  });
}

async function claims(): Promise<void> {
  const judged = values.sets
    .split(',')
    .flatMap(referenceSet)
    .filter(({ name, history }) => {
      const games = histories.get(history);
      return !games || isInHalf(Number(name.split(' ').at(-1)), games);
    });
  const analysed = await quickAnalyses(judged.map(({ game }) => game));
  const stories: Claim[][] = [];
  let changed = 0;
  for (const [index, { name, game, reference, history }] of judged.entries()) {
    const told = { ...at(analysed, index), viewpoint: viewpointOf(game, subjects.get(history)) };
    const first = tell(told);
    const { storyInput, story } = values.checked ? await tellChecked(told) : first;
    const shape = shapeOf(storyInput);
    changed += Number(!isDeepStrictEqual(shape, shapeOf(first.storyInput)));
    const made = claimsIn(shape, storyInput, commentaryOn(game, reference, 'centipawn').course.scores);
    for (const { kind, miss } of made) if (miss > 0) console.log(`${name}: ${kind} is ${miss} cp out. ${story.text}`);
    stories.push(made);
  }
  if (values.checked) console.log(`Stories whose facts the checks change: ${share(changed, stories.length)}`);
  const all = stories.flat();
  const holding = (some: typeof all) => share(some.filter(({ miss }) => miss === 0).length, some.length);
  const kinds = [...new Set(all.map(({ kind }) => kind))].sort();
  console.table(Object.fromEntries(kinds.map((kind) => [kind, holding(all.filter((claim) => claim.kind === kind))])));
  const whole = stories.filter((made) => made.every(({ miss }) => miss === 0));
  console.log(`Claims that hold: ${holding(all)}. Stories in which all do: ${share(whole.length, stories.length)}`);
}

async function judge(): Promise<void> {
  const [size, names] = [Number(values.stories), [...histories.keys()]];
  const sources = Array.from({ length: size }, (_, index) => at(names, index % 2 ? (index >> 1) % 3 : 3));
  const sample: Told[] = [];
  for (const name of names) sample.push(...(await sampleOf(name, sources.filter((each) => each === name).length)));
  const entries: string[] = [];
  for (const told of shuffled(sample, seededRandom(Number(values.seed)))) {
    const { side, text } = (await tellChecked(told)).story;
    entries.push(`Story ${entries.length + 1}, told to ${side}: ${text}\n\n${told.game.text.trim()}\n`);
  }
  writeFileSync(values.file, entries.join('\n\n'));
}

const PARTS: Record<string, () => Promise<void>> = { shapes, claims, judge };
for (const name of values.parts.split(',')) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called ${name}`);
  await part();
}
engine.stop();
