import type { Period } from '../../../src/coaching/periods.ts';
import type { Skill } from '../../../src/coaching/profile/profile.ts';
import { SKILLS } from '../../../src/coaching/profile/skills.ts';
import { per100 } from '../../../src/coaching/profile/words.ts';
import { AS_PERCENT, Chart } from '../../shared/widgets/Chart.tsx';
import { periodName } from './period-words.ts';

interface Props {
  skill: Pick<Skill, 'id' | 'periods'>;
  periods: readonly Period[];
  who: string;
}

export default function SkillChart({ skill, periods, who }: Props) {
  const points = periods.map((period, index) => {
    const { own, opponents } = skill.periods[index] ?? {};
    const [ours, theirs] = [own, opponents].map((share) => (share?.of ? per100(share) : null));
    return { name: periodName(period, index), own: ours ?? null, opponents: theirs };
  });
  const what =
    skill.id === 'clock' ? 'Games lost or let go on the clock' : `Moves that went wrong ${SKILLS[skill.id].place}`;
  return <Chart title={`${what}. Lower is better`} points={points} who={who} isFromZero {...AS_PERCENT} />;
}
