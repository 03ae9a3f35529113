import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, useEffect, useState } from 'react';
import { count, figure } from '../../../src/wording.ts';
import { useStatus } from '../../shell/api.ts';
import { saveFile } from '../../shell/save-file.tsx';
import { ErrorNote } from './states.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  file(): Promise<Parameters<typeof saveFile>[0]>;
}

const SLOW_MS = 4000;

/** Gives the notes on what the file lacks. */
async function saved(response: Parameters<typeof saveFile>[0]): Promise<string> {
  await saveFile(response);
  return decodeURIComponent(response.headers.get('Pawnprint-Notes') ?? '');
}

/** The count is outside the status, or a screen reader would read out every change. */
function Waiting() {
  const progress = useStatus().data?.exports.at(-1);
  return (
    <span className="quiet">
      {progress && (
        <>
          <progress aria-label="Export" value={progress.done} max={progress.total} /> {figure(progress.done)} of{' '}
          {count(progress.total, 'game')}.{' '}
        </>
      )}
      <span role="status">This takes a while. You get the file when it is ready, even on another page.</span>
    </span>
  );
}

/** Not a link, which would need a server behind it and could not say why it failed. */
export function Download({ file, children, ...rest }: Props) {
  const { mutate, isPending, error, data: notes } = useMutation({ mutationFn: async () => saved(await file()) });
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(isPending), SLOW_MS);
    return () => clearTimeout(timer);
  }, [isPending]);
  return (
    <>
      <button type="button" {...rest} aria-disabled={isPending} onClick={() => isPending || mutate()}>
        {isPending ? 'Saving…' : children}
      </button>
      {notes === '' && (
        <span className="quiet" role="status">
          Saved as a file.
        </span>
      )}
      {isSlow && <Waiting />}
      {notes && (
        <p className="notice download-notes" role="status">
          {notes}
        </p>
      )}
      <ErrorNote error={error} />
    </>
  );
}
