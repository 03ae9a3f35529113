import type { Goals } from '../../../app/coaching/goals.ts';
import type { Proposal } from '../../../coaching/aims.ts';
import { LEAST_COST_GAMES } from '../../../coaching/costs.ts';
import { type Goal, VERDICT_WORDS } from '../../../coaching/goals.ts';
import { count } from '../../../wording.ts';
import { heading, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

const INDENT = '  ';

const named = (title: string, id: string): string => `${paint.bold(title)}  ${paint.dim(id)}`;

export const goalText = ({ id, title, verdict, summary }: Goal): string =>
  [named(`${title}: ${VERDICT_WORDS[verdict].toLowerCase()}`, id), wrap(summary, INDENT)].join('\n');

const choiceText = ({ id, title, summary }: Proposal): string => `${named(title, id)}\n${wrap(summary, INDENT)}`;

export function goalsText({ player, goals, proposed, choices, recent, notes }: Goals, showAll = false): string {
  const games = `the last ${count(recent.games, 'analysed game')}`;
  const parts =
    goals.length > 0 ? [heading(`Goals of ${player}`), ...goals.map(goalText)] : [`${player} has no goals yet.`];
  if (proposed.length > 0)
    parts.push(
      heading('Proposed, from the profile'),
      ...proposed.map((proposal) => `${choiceText(proposal)}\n${wrap(proposal.advice, INDENT)}`),
      wrap('`pawnprint goals add` keeps these. To choose others, give their ids: `pawnprint goals --all` lists them.'),
    );
  else if (recent.games < LEAST_COST_GAMES) parts.push(`It takes ${LEAST_COST_GAMES} analysed games to propose any.`);
  if (showAll && choices.length > 0)
    parts.push(heading(`Other choices, with causes counted in ${games}`), choices.map(choiceText).join('\n'));
  return [...parts, ...notes.map((note) => paint.dim(wrap(note)))].join('\n\n');
}
