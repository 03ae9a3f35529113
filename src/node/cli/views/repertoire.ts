import type { Proposal } from '../../../app/openings/advice.ts';
import type { RepertoireReport } from '../../../app/openings/overview.ts';
import { type Person, personOf } from '../../../explain/person.ts';
import { HEADLINE_MOVE } from '../../../openings/repertoire/gaps.ts';
import type { OutlineRow } from '../../../openings/repertoire/outline.ts';
import {
  gapInWords,
  lapseInWords,
  moveAfter,
  suggestionInWords,
  waverInWords,
} from '../../../openings/repertoire/words.ts';
import { lineInWords } from '../../../openings/words.ts';
import { capitalise, count, figure, wholePercent } from '../../../wording.ts';
import { bullet, heading, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

const SHORT_LIST = 5;
const MOST_ROWS = 40;
const MOST_INDENTS = 8;

const placeOf = ({ line }: { line: string[] }): string =>
  line.length > 0 ? `After ${lineInWords(line)}.` : 'At the start.';

const section = (title: string, items: string[]): string[] =>
  items.length > 0 ? [[paint.bold(title), ...items.slice(0, SHORT_LIST).map(bullet)].join('\n')] : [];

function rowText({ line, from, depth, opening, transposes }: OutlineRow): string {
  const indent = '  '.repeat(Math.min(depth, MOST_INDENTS));
  const after = transposes ? 'transposes' : opening;
  return wrap(`${lineInWords(line, from)}${after ? `  ${paint.dim(after)}` : ''}`, `${indent}    `, indent);
}

function colorText(
  part: RepertoireReport['colors'][number],
  { departures }: RepertoireReport,
  person: Person,
): string[] {
  const { color, moves, covered, lines, gaps, wavering, forgotten } = part;
  const title = heading(`As ${capitalise(color)}`);
  if (moves === 0)
    return [`${title}\n${wrap('No moves yet. `pawnprint repertoire propose` takes them from the games.')}`];
  const leftBy = (by: string) => departures.filter((each) => each.color === color && each.by === by).length;
  const summary = `${count(moves, 'move')}. It covers about ${wholePercent(covered[HEADLINE_MOVE - 1] ?? 0)} of games up to move ${HEADLINE_MOVE}. ${person.You} left it first in ${count(leftBy('player'), 'game')}, and the opponent in ${figure(leftBy('opponent'))}.`;
  const rest = lines.length - MOST_ROWS;
  return [
    `${title}\n${wrap(summary)}`,
    [
      ...lines.slice(0, MOST_ROWS).map(rowText),
      ...(rest > 0
        ? [paint.dim(`And ${count(rest, 'more line')}. \`pawnprint repertoire export\` writes them all.`)]
        : []),
    ].join('\n'),
    ...section(
      'Torn between two moves',
      wavering.map((lapse) => `${placeOf(lapse)} ${waverInWords(lapse, person)}`),
    ),
    ...section(
      'Gaps',
      gaps.map(({ suggestion, ...gap }) => {
        const answer = suggestion
          ? ` Try ${moveAfter(gap.line, suggestion.san)}. ${suggestionInWords(suggestion, person)}`
          : '';
        return `${placeOf(gap)} ${gapInWords(gap, person)}${answer}`;
      }),
    ),
    ...section(
      'Moves to remember',
      forgotten.map((lapse) => `${placeOf(lapse)} ${lapseInWords(lapse, person)}`),
    ),
  ];
}

export function repertoireText(report: RepertoireReport & Partial<Proposal>): string {
  const { player, added, notes = [], colors } = report;
  return [
    `${paint.bold(player)}'s repertoire.${added === undefined ? '' : ` Added ${count(added, 'move')} from the games.`}`,
    ...colors.flatMap((part) => colorText(part, report, personOf(report))),
    ...notes.map((note) => paint.dim(wrap(note))),
  ].join('\n\n');
}
