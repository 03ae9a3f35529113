import { numbered } from '../../../chess/notation.ts';
import { GOALS_PROPOSED } from '../../../coaching/aims.ts';
import { type Cost, familiesToTell, rankInWords, sentencesOn } from '../../../coaching/costs.ts';
import { type Leak, lostInWords } from '../../../coaching/leak-words.ts';
import type { PatternReport } from '../../../coaching/pattern-report.ts';
import { SHIFT_WORDS } from '../../../coaching/progress.ts';
import type { ShownMoment } from '../../../history/moments.ts';
import { lineInWords } from '../../../openings/words.ts';
import { count, figure, listOf, wholePercent } from '../../../wording.ts';
import { bullet, heading, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';
import { goalText } from './goals.ts';

const INDENT = '   ';

const exampleText = ({ move, opponent, text }: ShownMoment): string =>
  `For example, ${move ? `${numbered(move, move.san)} ` : ''}against ${opponent}: ${text}`;

function familyText(family: Cost<ShownMoment>, costs: PatternReport['costs']): string {
  const lines = sentencesOn(family, costs).map(({ text }) => text);
  return [
    paint.bold(
      `${rankInWords(family, costs.families).padEnd(2)} ${family.title}: ${count(family.points, 'point')}, ${wholePercent(family.share)}`,
    ),
    wrap(lines.join(' '), INDENT),
    ...family.examples.slice(0, 1).map((example) => paint.dim(wrap(exampleText(example), INDENT))),
    wrap(family.advice, INDENT),
  ].join('\n');
}

const costliest = (costs: PatternReport['costs']): Cost<ShownMoment>[] =>
  familiesToTell(costs).slice(0, GOALS_PROPOSED);

/** Those whose reason is told. */
export const coachingExamples = ({ costs }: PatternReport): ShownMoment[] =>
  costliest(costs).flatMap(({ examples }) => examples.slice(0, 1));

export function costsText({ costs }: PatternReport, showAll: boolean): string[] {
  const { summary, families, causes } = costs;
  const row = (cost: Cost<unknown>, indent = '') => [
    indent + cost.title,
    figure(cost.points),
    wholePercent(cost.share),
    cost.games.length,
    cost.opponents.count,
  ];
  const rows = families.flatMap((family) => [
    row(family),
    ...(showAll ? causes.filter((cause) => cause.family === family.cause).map((cause) => row(cause, '  ')) : []),
  ]);
  return [
    `${heading('What costs games')}\n${wrap(summary)}`,
    ...costliest(costs).map((family) => familyText(family, costs)),
    ...(rows.length > 0 ? [table(['Cause', 'Points', 'Share', 'Games', "Opponents' games"], rows)] : []),
  ];
}

export function besideOpponentsText({ surroundings, clock }: PatternReport): string[] {
  const sentences = [...surroundings, ...(clock ? [clock] : [])].map(({ summary }) => bullet(summary));
  return sentences.length > 0 ? [[heading('Beside the opponents'), ...sentences].join('\n')] : [];
}

function leakText(leak: Leak): string {
  const { id, title, summary, kind, isCurrent, move, why, line, fen } = leak;
  const reason = kind === 'habit' && isCurrent && why ? ` ${move.san}: ${why}` : '';
  const where = kind === 'habit' ? `${id}  ${fen}` : lineInWords([...line, move.san]);
  return `${bullet(`${paint.bold(title)}. ${lostInWords(leak)}. ${summary}${reason}`)}\n  ${paint.dim(where)}`;
}

export const leaksText = (leaks: readonly Leak[]): string[] =>
  leaks.length > 0 ? [[heading('Opening leaks'), ...leaks.map(leakText)].join('\n')] : [];

export function progressText({ goals, proposed, progress: { summary, shifts, periodGames } }: PatternReport): string[] {
  const rows = shifts.map(({ title, shown, verdict }) => [
    title,
    verdict ? SHIFT_WORDS[verdict] : '',
    shown.before,
    shown.now,
  ]);
  const offer = `Proposed goals: ${listOf(proposed.map(({ title }) => title.toLowerCase()))}. \`pawnprint goals add\` keeps them.`;
  return [
    `${heading('Is it getting better?')}\n${wrap(summary)}`,
    ...(rows.length > 0 ? [table(['', '', `The ${periodGames} before`, `Last ${periodGames} games`], rows, 2)] : []),
    ...goals.map(goalText),
    ...(proposed.length > 0 ? [wrap(offer)] : []),
  ];
}
