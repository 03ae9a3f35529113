import { createRoot } from 'react-dom/client';
import { Question } from '../shared/widgets/Question.tsx';

/** The browser needs the file only until it has begun to save it. */
const KEEP_FILE_MS = 60_000;

function saveByLink(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** An app on an iPhone's Home Screen may ignore a link to a file. Only Safari has `standalone`. */
const needsShareSheet = (file: File): boolean =>
  'standalone' in navigator && navigator.standalone === true && navigator.canShare?.({ files: [file] });

/** In a root of its own, since the page that asked for the file may have been left. */
function shareAtNextTap(file: File): Promise<void> {
  const root = createRoot(document.createElement('div'));
  return new Promise((resolve, reject) => {
    const close = () => {
      root.unmount();
      reject(new DOMException('Cancelled', 'AbortError'));
    };
    root.render(
      <Question question="Your file is ready" detail={file.name} onClose={close}>
        <button type="submit" className="primary" onClick={() => resolve(navigator.share({ files: [file] }))}>
          Save or share
        </button>
      </Question>,
    );
  });
}

const isNamed = (error: unknown, name: string): boolean => error instanceof DOMException && error.name === name;

export async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] }).catch((error: unknown) => {
      if (isNamed(error, 'AbortError')) throw error;
      // The sheet opens only just after a tap, and the file may have taken longer.
      return shareAtNextTap(file);
    });
  } catch (error) {
    if (isNamed(error, 'AbortError')) throw new Error('The file was not saved.');
    saveByLink(file);
  }
}

export async function save(file: File): Promise<void> {
  if (needsShareSheet(file)) await share(file);
  else saveByLink(file);
}

export async function saveFile(response: Pick<Response, 'blob' | 'headers'>): Promise<void> {
  const name = decodeURIComponent(response.headers.get('Content-Disposition')?.split("UTF-8''")[1] ?? '');
  const content = await response.blob();
  await save(new File([content], name, { type: content.type }));
}
