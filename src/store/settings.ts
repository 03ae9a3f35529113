import { type Library, query } from './library.ts';

export const loadSettings = (library: Library): Record<string, unknown> =>
  Object.fromEntries(
    library.all(query.selectFrom('settings').selectAll()).map(({ key, json }) => [key, JSON.parse(json)]),
  );

export function saveSettings(library: Library, changes: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value !== undefined) library.run(query.replaceInto('settings').values({ key, json: JSON.stringify(value) }));
  }
}

export function deleteSettings(library: Library, keys: readonly string[]): void {
  library.run(query.deleteFrom('settings').where('key', 'in', keys));
}
