// How the app looks is kept in the browser, so that it applies before the first paint.

export const LOOKS = {
  theme: { system: 'As the system', light: 'Light', dark: 'Dark' },
  board: { wood: 'Wood', green: 'Green', blue: 'Blue', grey: 'Grey' },
};

export type Look = keyof typeof LOOKS;

/** The first choice is the usual one. */
export function savedLook(look: Look): string {
  const choices = Object.keys(LOOKS[look]);
  return choices.find((choice) => choice === localStorage.getItem(look)) ?? String(choices[0]);
}

export function applyLook(look: Look, choice = savedLook(look)): void {
  localStorage.setItem(look, choice);
  document.documentElement.dataset[look] = choice;
}
