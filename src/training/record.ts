import { at } from '../at.ts';
import { positionCode } from '../chess/codes.ts';
import { startPosition } from '../chess/position.ts';
import type { History } from '../patterns/history.ts';
import { type Fact, Lists } from '../patterns/lists.ts';
import { playedIn } from '../patterns/played.ts';
import { laterFacts } from '../patterns/progress/later.ts';
import type { KeptAttempt } from './attempt.ts';
import { themeSizes } from './leads.ts';
import { type CardTheme, THEME_NAMES, titleOf } from './themes.ts';

export interface Tally {
  tried: number;
  /** At the first try, without a hint. */
  right: number;
}

export interface ThemeRecord extends Tally {
  theme: CardTheme;
  title: string;
  /** How many positions the games have for it. */
  positions: number;
  /** One for each of the record's weeks. */
  weeks: Tally[];
  later: Fact[];
}

export interface PracticeRecord extends Tally {
  days: number;
  /** The Mondays of the last weeks with any practice, oldest first. */
  weeks: string[];
  themes: ThemeRecord[];
  /** Practised positions that later games have reached. */
  metAgain: (Pick<KeptAttempt, 'card' | 'fen' | 'day'> & { later: Fact[] })[];
}

const WEEKS_SHOWN = 8;

function mondayOf(day: string): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

const tallyOf = (attempts: readonly KeptAttempt[]): Tally => ({
  tried: attempts.length,
  right: attempts.filter(({ outcome }) => outcome === 'right').length,
});

function firstOfEach(attempts: readonly KeptAttempt[], keyOf: (attempt: KeptAttempt) => string): KeptAttempt[] {
  const seen = new Set<string>();
  return attempts.filter((attempt) => !seen.has(keyOf(attempt)) && seen.add(keyOf(attempt)));
}

/** Takes the attempts oldest first. A second go on one day shows only that the answer was seen, and does not count. */
export function recordOf({
  history,
  attempts,
}: {
  history: History;
  attempts: readonly KeptAttempt[];
}): PracticeRecord {
  const played = playedIn(history, new Lists());
  const answered = attempts.filter(({ outcome }) => outcome !== 'skipped');
  const counted = firstOfEach(answered, ({ card, day, theme }) => `${card} ${day} ${theme === 'lessons'}`);
  const weeks = [...new Set(counted.map(({ day }) => mondayOf(day)))].sort().slice(-WEEKS_SHOWN);
  const sizes: Partial<Record<CardTheme, number>> = themeSizes(played);
  const themes = [...THEME_NAMES, 'lessons' as const, 'other' as const].map((theme): ThemeRecord => {
    const its = counted.filter((attempt) => attempt.theme === theme);
    return {
      theme,
      title: titleOf(theme),
      positions: sizes[theme] ?? 0,
      ...tallyOf(its),
      weeks: weeks.map((week) => tallyOf(its.filter(({ day }) => mondayOf(day) === week))),
      later: its.length > 0 ? laterFacts(played, { what: theme, since: at(its, 0).at }) : [],
    };
  });
  return {
    ...tallyOf(counted),
    days: new Set(counted.map(({ day }) => day)).size,
    weeks,
    themes: themes.filter(({ tried, positions }) => tried + positions > 0),
    metAgain: firstOfEach(answered, ({ card }) => card)
      .map(({ card, fen, day, at: since }) => ({
        card,
        fen,
        day,
        later: laterFacts(played, { what: positionCode(startPosition(fen)), since }),
      }))
      .filter(({ later }) => later.length > 0)
      .reverse(),
  };
}
