import { FAMILIES } from '../explain/families.ts';

const { givingUp: _hasNoMove, ...OF_MOVES } = FAMILIES;

/** What a session can be about: a family of causes, or one of the three things that cut across them. */
export const THEMES = {
  ...OF_MOVES,
  mates: { title: 'Missed mates' },
  openings: { title: 'Opening habits' },
  wins: { title: 'Wins thrown away' },
} satisfies Record<string, { title: string }>;

export type Theme = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];

export const isTheme = (name: string): name is Theme => Object.hasOwn(THEMES, name);

/** A card may also be a lesson's, a repertoire's, or an error with no cause that can be shown. */
export type CardTheme = Theme | 'lessons' | 'repertoire' | 'other';

export const themeTitle = (theme: CardTheme): string =>
  isTheme(theme) ? THEMES[theme].title : { lessons: 'Lessons', repertoire: 'Repertoire', other: 'Other errors' }[theme];
