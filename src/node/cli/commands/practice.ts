import { resolvePlayer } from '../../../app/players/players.ts';
import { practiceRecord } from '../../../app/practice/record.ts';
import type { Fact } from '../../../history/lists.ts';
import type { PracticeRecord, Successes } from '../../../practice/record.ts';
import { count, figure } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import { bullet, heading, table } from '../layout.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const WEEKS_SHOWN = 3;

const share = ({ right, tried }: Successes): string => (tried > 0 ? `${figure(right)}/${figure(tried)}` : '–');
const told = (facts: readonly Fact[]): string => facts.map(({ text }) => text).join(' ');

function practiceText({ player, days, weeks, themes, metAgain, ...all }: PracticeRecord & { player: string }): string {
  if (all.tried === 0)
    return `${player} has not practised yet. \`pawnprint serve\` opens the app, which has today's session.`;
  const later = [
    ...themes.flatMap((theme) => (theme.later.length > 0 ? bullet(`${theme.title}. ${told(theme.later)}`) : [])),
    ...metAgain.map((position) => bullet(`${position.card}. ${told(position.later)}`)),
  ];
  return [
    `${player} solved ${figure(all.right)} of ${count(all.tried, 'position')} at the first try, on ${count(days, 'day')}.${all.rating === null ? '' : ` The practice rating is ${all.rating}.`}`,
    table(
      ['Theme', 'In all', ...weeks.slice(-WEEKS_SHOWN).map((week) => `Week of ${week.slice(5)}`)],
      themes
        .filter(({ tried }) => tried > 0)
        .map((theme) => [theme.title, share(theme), ...theme.weeks.slice(-WEEKS_SHOWN).map(share)]),
    ),
    ...(later.length > 0 ? [heading('In later games'), later.join('\n')] : []),
  ].join('\n\n');
}

type Flags = GlobalFlags & ScaleFlag & FilterFlags;

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, async (session) => {
    const view = { player: resolvePlayer(session, flags.player), filter: filterOf(flags), scale: flags.scale };
    const record = await practiceRecord(session, view);
    await printResult(flags.json, record, (safe) => [practiceText(safe), ...safe.notes].join('\n\n'));
  });
