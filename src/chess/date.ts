/** `YYYY`, `YYYY-MM` or `YYYY-MM-DD` from a date typed with `-`, `.` or `/`. Undefined if there is no such date. */
export function parseTypedDate(text: string): string | undefined {
  const date = text.replace(/[./]/g, '-');
  const isReal = /^\d{4}(?:-\d\d){0,2}$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  return isReal ? date : undefined;
}
