import './players.css';
import { Link } from 'wouter';
import type { PlayerOverview } from '../../src/api/replies.ts';
import { VERDICT_WORDS } from '../../src/patterns/progress/goals.ts';
import { Verdict } from '../coaching/Verdict.tsx';
import { searchOf } from '../shell/params.ts';

export function PlayerGoals({ player: { name, goals, analysed } }: { player: PlayerOverview }) {
  const progress = `/progress${searchOf({ player: name })}`;
  if (goals.length === 0)
    return (
      <p>
        No goals yet.{' '}
        {analysed > 0 ? <Link href={progress}>Set goals for {name}</Link> : 'They can be set once a game is analysed.'}
      </p>
    );
  return (
    <ul className="player-goals" aria-label={`Goals of ${name}`}>
      {goals.map(({ id, title, verdict }) => (
        <li key={id} className="row spread">
          <Link href={progress}>{title}</Link>
          <Verdict of={verdict} words={VERDICT_WORDS} />
        </li>
      ))}
    </ul>
  );
}
