import type { Fact } from '../../../patterns/lists.ts';
import type { PracticeRecord, Tally } from '../../../training/record.ts';
import { count, figure } from '../../../wording.ts';
import { bullet, heading, table } from '../layout.ts';

const WEEKS_SHOWN = 3;

const share = ({ right, tried }: Tally): string => (tried > 0 ? `${figure(right)}/${figure(tried)}` : '–');
const told = (facts: readonly Fact[]): string => facts.map(({ text }) => text).join(' ');

export function practiceText({
  player,
  days,
  weeks,
  themes,
  metAgain,
  ...all
}: PracticeRecord & { player: string }): string {
  if (all.tried === 0)
    return `${player} has not practised yet. \`pawnprint serve\` opens the app, which has today's session.`;
  const later = [
    ...themes.flatMap((theme) => (theme.later.length > 0 ? bullet(`${theme.title}. ${told(theme.later)}`) : [])),
    ...metAgain.map((position) => bullet(`${position.card}. ${told(position.later)}`)),
  ];
  return [
    `${player} solved ${figure(all.right)} of ${count(all.tried, 'position')} at the first try, on ${count(days, 'day')}.`,
    table(
      ['Theme', 'In all', ...weeks.slice(-WEEKS_SHOWN).map((week) => `Week of ${week.slice(5)}`)],
      themes
        .filter(({ tried }) => tried > 0)
        .map((theme) => [theme.title, share(theme), ...theme.weeks.slice(-WEEKS_SHOWN).map(share)]),
    ),
    ...(later.length > 0 ? [heading('In later games'), later.join('\n')] : []),
  ].join('\n\n');
}
