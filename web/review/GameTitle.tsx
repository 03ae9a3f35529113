import type { GameSummary } from '../../src/chess/game-summary.ts';
import { dayOf } from '../../src/day.ts';
import type { Review } from '../../src/explain/review.ts';
import { useTitle } from '../widgets/states.tsx';
import { ReadingNotes } from './ReadingNotes.tsx';
import { resultWords } from './result-words.ts';

export function GameTitle({ summary, review, notes }: { summary: GameSummary; review: Review; notes: string[] }) {
  const title = `${summary.white} – ${summary.black}`;
  useTitle(title);
  const { opening, playedAt } = summary;
  const about = [resultWords(review), opening && `${opening.name} (${opening.eco})`];
  const when = [summary.clockText, dayOf(playedAt ?? '')].filter(Boolean).join(' · ');
  return (
    <div className="game-title">
      <h1>{title}</h1>
      <p className="quiet">
        {about.filter(Boolean).join(' · ')}
        {when && (
          <>
            {' '}
            · <span className="unbroken">{when}</span>
          </>
        )}
      </p>
      <ReadingNotes id={summary.id} notes={notes} />
    </div>
  );
}
