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

/** What else a card may be about. `other` is an error with no cause that can be shown. */
const OTHER_TITLES = { ideas: 'Fresh tactics', lessons: 'Lessons', repertoire: 'Repertoire', other: 'Other errors' };

export type CardTheme = Theme | keyof typeof OTHER_TITLES;

export const CARD_THEMES = [...THEME_NAMES, ...Object.keys(OTHER_TITLES)] as CardTheme[];

export const themeTitle = (theme: CardTheme): string => (isTheme(theme) ? THEMES[theme].title : OTHER_TITLES[theme]);
