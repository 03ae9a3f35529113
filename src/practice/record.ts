import { at } from '../at.ts';
import { codeOfFen } from '../chess/codes.ts';
import { laterFacts } from '../coaching/later-games.ts';
import { mondayOf } from '../day.ts';
import type { History } from '../history/history.ts';
import { type Fact, Lists } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import type { Attempt } from './attempt.ts';
import { themeSizes } from './candidates.ts';
import { ratingOf } from './rating.ts';
import { CARD_THEMES, type CardTheme, themeTitle } from './themes.ts';

export interface Successes {
  tried: number;
  /** At the first try, without a hint. */
  right: number;
}

export interface ThemeRecord extends Successes {
  theme: CardTheme;
  title: string;
  /** How many positions the games have for it. */
  positions: number;
  /** One for each of the record's weeks. */
  weeks: Successes[];
  later: Fact[];
}

export interface PracticeRecord extends Successes {
  days: number;
  /** The practice rating. Null until an attempt counts. */
  rating: number | null;
  /** The Mondays of the last weeks with any practice, oldest first. */
  weeks: string[];
  themes: ThemeRecord[];
  /** Practised positions that later games have reached. */
  metAgain: (Pick<Attempt, 'card' | 'fen' | 'day'> & { later: Fact[] })[];
}

const WEEKS_SHOWN = 8;

export const successesOf = (attempts: readonly Attempt[]): Successes => ({
  tried: attempts.length,
  right: attempts.filter(({ outcome }) => outcome === 'right').length,
});

/** A repertoire's lines come up in every game, and the course's positions and the clock's easy ones are no errors. */
export const canComeUpAgain = ({ kind, outcome }: Attempt): boolean =>
  outcome !== 'skipped' && !['recall', 'fresh', 'endgame', 'quick', 'moment'].includes(kind);

function firstOfEach(attempts: readonly Attempt[], keyOf: (attempt: Attempt) => string): Attempt[] {
  const seen = new Set<string>();
  return attempts.filter((attempt) => !seen.has(keyOf(attempt)) && seen.add(keyOf(attempt)));
}

/** Takes them oldest first. A second go on one day shows only that the answer was seen, and does not count. */
export const countedAttempts = (attempts: readonly Attempt[]): Attempt[] =>
  firstOfEach(
    attempts.filter(({ outcome }) => outcome !== 'skipped'),
    ({ card, day, theme }) => `${card} ${day} ${theme === 'lessons' || theme === 'repertoire' ? theme : ''}`,
  );

export function practiceRecordOf({
  history,
  attempts,
}: {
  history: History;
  attempts: readonly Attempt[];
}): PracticeRecord {
  const played = playedIn(history, new Lists());
  const counted = countedAttempts(attempts);
  const weeks = [...new Set(counted.map(({ day }) => mondayOf(day)))].sort().slice(-WEEKS_SHOWN);
  const sizes: Partial<Record<CardTheme, number>> = themeSizes(played);
  const themes = CARD_THEMES.map((theme): ThemeRecord => {
    const its = counted.filter((attempt) => attempt.theme === theme);
    return {
      theme,
      title: themeTitle(theme),
      positions: sizes[theme] ?? 0,
      ...successesOf(its),
      weeks: weeks.map((week) => successesOf(its.filter(({ day }) => mondayOf(day) === week))),
      later: its.length > 0 ? laterFacts(played, { what: theme, since: at(its, 0).at }) : [],
    };
  });
  return {
    ...successesOf(counted),
    days: new Set(counted.map(({ day }) => day)).size,
    rating: ratingOf(attempts) ?? null,
    weeks,
    themes: themes.filter(({ tried, positions }) => tried + positions > 0),
    metAgain: firstOfEach(attempts.filter(canComeUpAgain), ({ card }) => card)
      .map(({ card, fen, day, at: since }) => ({
        card,
        fen,
        day,
        later: laterFacts(played, { what: codeOfFen(fen), since }),
      }))
      .filter(({ later }) => later.length > 0)
      .reverse(),
  };
}
