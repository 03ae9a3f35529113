import { useMutation } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { saveFile } from '../shell/save-file.ts';
import { ErrorNote } from './states.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  file(): Promise<Parameters<typeof saveFile>[0]>;
}

/** Not a link, which would need a server behind it and could not say why it failed. */
export function Download({ file, children, ...rest }: Props) {
  const { mutate, isPending, error } = useMutation({ mutationFn: async () => saveFile(await file()) });
  return (
    <>
      <button type="button" {...rest} aria-disabled={isPending} onClick={() => isPending || mutate()}>
        {isPending ? 'Saving…' : children}
      </button>
      <ErrorNote error={error} />
    </>
  );
}
