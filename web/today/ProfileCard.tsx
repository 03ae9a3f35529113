import { Link } from 'wouter';
import type { Home } from '../../src/api/replies.ts';
import { personOf } from '../../src/explain/person.ts';
import { count } from '../../src/wording.ts';
import { SkillBars } from '../shared/coaching/SkillBars.tsx';
import { Icon } from '../shared/widgets/Icon.tsx';
import { useParams } from '../shell/params.ts';

export function ProfileCard({ home }: { home: Home }) {
  const { to } = useParams();
  const { games, headline, facts, skills } = home.profile;
  return (
    <Link className="card profile-card" href={to('/insights')}>
      <p className="eyebrow quiet">
        {personOf(home).You} against {personOf(home).own} opponents, in {count(games, 'game')} <Icon name="forward" />
      </p>
      <h2 className="headline">{headline}</h2>
      <SkillBars label="Skills, in rating points against the opponents" rows={skills} />
      <div className="facts">
        {facts.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </Link>
  );
}
