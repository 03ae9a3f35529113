/** The browser needs the file only until it has begun to save it. */
const KEEP_FILE_MS = 60_000;

export async function saveFile(response: Pick<Response, 'blob' | 'headers'>): Promise<void> {
  const href = URL.createObjectURL(await response.blob());
  const name = response.headers.get('Content-Disposition')?.split("UTF-8''")[1] ?? '';
  Object.assign(document.createElement('a'), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
