import { useMutation } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useLocation } from 'wouter';
import { ownApi, post, refreshAll, Unreachable } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { showNewestArrival } from './Arrivals.tsx';
import { isAddress } from './handed.ts';
import { forgetUnfinished, noteUnfinished, SENDING_FILES } from './unfinished.ts';

export type Uploaded = InferResponseType<typeof ownApi.import.$post>;

export interface Reading {
  useEvals: boolean;
  encoding: string;
}

const FIRST_LOOK_MS = 300;

export const faultsOf = ({ skipped, notes }: Uploaded) => [
  ...skipped,
  ...notes.filter(({ code }) => code === 'endDropped'),
];

function sendFile(file: File, { useEvals, encoding }: Reading): Promise<Uploaded> {
  setTimeout(refreshAll, FIRST_LOOK_MS);
  return post(ownApi.import, { query: { name: file.name, useEvals: String(useEvals), encoding } }, { body: file });
}

/** One bad file must not keep the others out. */
async function sendFiles(files: readonly File[], reading: Reading): Promise<Uploaded[]> {
  const [results, failures]: [Uploaded[], unknown[]] = [[], []];
  noteUnfinished(files.map(({ name }) => name));
  for (const file of files) {
    try {
      // The tab that held the library may have been closed on it. No game is stored twice.
      const again = (error: unknown) =>
        error instanceof Unreachable ? sendFile(file, reading) : Promise.reject(error);
      results.push(await sendFile(file, reading).catch(again));
    } catch (error) {
      failures.push(error);
      if (error instanceof Unreachable) continue;
    }
    forgetUnfinished([file.name]);
  }
  if (failures.length > 0) throw failures[0];
  return results;
}

const sendText = (text: string, reading: Reading): Promise<Uploaded> =>
  isAddress(text)
    ? post(ownApi.import.address, { json: { address: text.trim() } })
    : sendFile(new File([text], 'Pasted text'), { ...reading, encoding: 'utf-8' });

/** With `opensReview`, a single game goes straight there. */
export function useUpload(reading: Reading, opensReview: boolean, onFilesRead?: () => void) {
  const { to } = useParams();
  const [, navigate] = useLocation();
  const show = (gameId: string | null | undefined) =>
    gameId && opensReview ? navigate(to(`/games/${gameId}`, { added: 'true' })) : showNewestArrival();
  const files = useMutation({
    mutationKey: SENDING_FILES,
    mutationFn: (chosen: File[]) => sendFiles(chosen, reading),
    onSettled: refreshAll,
  });
  const text = useMutation({ mutationFn: (typed: string) => sendText(typed, reading), onSettled: refreshAll });
  return {
    files,
    text,
    addFiles(chosen: File[]) {
      files.mutate(chosen, {
        onSuccess([first, second]) {
          const only = second ? null : first?.gameId;
          show(only);
          if (!only) onFilesRead?.();
        },
        onError: showNewestArrival,
      });
    },
    /** `onTaken` is not called for text with a fault. */
    addText(typed: string, onTaken: () => void) {
      const onSuccess = (result: Uploaded) => {
        if (faultsOf(result).length > 0) return;
        onTaken();
        show(result.gameId);
      };
      text.mutate(typed, { onSuccess });
    },
  };
}
