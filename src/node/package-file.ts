/** A file that ships with Pawnprint. This module is two folders deep, both in `src` and in the bundle. */
export const packageFile = (path: string): URL => new URL(`../../${path}`, import.meta.url);
