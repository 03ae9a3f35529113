import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, useEffect, useState } from 'react';
import { saveFile } from '../../shell/save-file.ts';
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
      {isSlow && (
        <span className="quiet" role="status">
          Many games take a while. It is saved when it is ready, even if you go to another page.
        </span>
      )}
      {notes && (
        <p className="notice download-notes" role="status">
          {notes}
        </p>
      )}
      <ErrorNote error={error} />
    </>
  );
}
