/** Kept in the browser, so that it applies before the first paint. */
export const savedTheme = (): string => localStorage.getItem('theme') ?? 'system';

export function applyTheme(theme: string): void {
  localStorage.setItem('theme', theme);
  document.documentElement.dataset.theme = theme;
}
