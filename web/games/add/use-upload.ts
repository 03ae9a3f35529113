import { useMutation } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { ownApi, post, Refusal, refreshAll, Unreachable } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { showNewestArrival } from './Arrivals.tsx';
import { isAddress } from './handed.ts';
import { forgetUnfinished, noteUnfinished, SENDING_FILES } from './unfinished.ts';

export type UploadOutcome = InferResponseType<typeof ownApi.import.$post>;

export interface UploadOptions {
  useEvals: boolean;
  encoding: string;
  /** The encoding of what was asked about, and of nothing else in the same archive. */
  answer?: string;
}

/** A file that waits for the user to choose its encoding. */
export interface EncodingDoubt {
  file: File;
  readings: NonNullable<Refusal['readings']>;
  isJoined: boolean;
}

const FIRST_LOOK_MS = 300;

export const faultsOf = ({ skipped, notes }: UploadOutcome) => [
  ...skipped,
  ...notes.filter(({ code }) => code === 'endDropped'),
];

function sendFile(file: File, { useEvals, ...encodings }: UploadOptions): Promise<UploadOutcome> {
  setTimeout(refreshAll, FIRST_LOOK_MS);
  return post(ownApi.import, { query: { name: file.name, useEvals: String(useEvals), ...encodings } }, { body: file });
}

function questionsAbout(file: File, faults: Partial<Pick<Refusal, 'code' | 'readings'>>[]): EncodingDoubt[] {
  const { readings, code } = faults.find((fault) => fault.readings) ?? {};
  return readings ? [{ file, readings, isJoined: code === 'encodingsJoined' }] : [];
}

/** One bad file must not keep the others out. */
async function sendFiles(files: readonly File[], reading: UploadOptions) {
  const [results, questions, failures]: [UploadOutcome[], EncodingDoubt[], unknown[]] = [[], [], []];
  noteUnfinished(files.map(({ name }) => name));
  for (const file of files) {
    try {
      // The tab that held the library may have been closed on it. No game is stored twice.
      const again = (error: unknown) =>
        error instanceof Unreachable ? sendFile(file, reading) : Promise.reject(error);
      const result = await sendFile(file, reading).catch(again);
      results.push(result);
      questions.push(...questionsAbout(file, result.skipped));
    } catch (error) {
      if (error instanceof Refusal && error.readings) questions.push(...questionsAbout(file, [error]));
      else failures.push(error);
      if (error instanceof Unreachable) continue;
    }
    forgetUnfinished([file.name]);
  }
  return { results, questions, failures };
}

const sendText = (text: string, reading: UploadOptions): Promise<UploadOutcome> =>
  isAddress(text)
    ? post(ownApi.import.address, { json: { address: text.trim() } })
    : sendFile(new File([text], 'Pasted text'), { ...reading, encoding: 'utf-8' });

/** So that a look at another page does not drop the files. */
let unanswered: EncodingDoubt[] = [];

/** With `opensReview`, a single game goes straight there. */
export function useUpload(reading: UploadOptions, opensReview: boolean, onFilesRead?: () => void) {
  const { to } = useParams();
  const [, navigate] = useLocation();
  const show = (gameId: string | null | undefined) =>
    gameId && opensReview ? navigate(to(`/games/${gameId}`, { added: 'true' })) : showNewestArrival();
  const [questions, setQuestions] = useState(unanswered);
  useEffect(() => {
    unanswered = questions;
  }, [questions]);
  const files = useMutation({
    mutationKey: SENDING_FILES,
    async mutationFn({ chosen, answer }: { chosen: File[]; answer?: string }) {
      const sent = await sendFiles(chosen, { ...reading, answer });
      // The list above grows first, or it would push the question off the screen.
      if (sent.questions.length > 0) await refreshAll();
      setQuestions((open) => [...open, ...sent.questions]);
      if (sent.failures.length > 0) throw sent.failures[0];
      return sent;
    },
    onSettled: refreshAll,
  });
  /** The page stays where it is for as long as a file waits on it. */
  const addFiles = (chosen: File[], answer?: string, waiting = questions) =>
    files.mutate(
      { chosen, answer },
      {
        onSuccess({ results: [first, second], questions: asked }) {
          if (waiting.length + asked.length > 0) return;
          const only = second ? null : first?.gameId;
          show(only);
          if (!only) onFilesRead?.();
        },
        onError: showNewestArrival,
      },
    );
  const text = useMutation({ mutationFn: (typed: string) => sendText(typed, reading), onSettled: refreshAll });
  return {
    files,
    text,
    addFiles: (chosen: File[]) => addFiles(chosen),
    question: questions[0],
    /** Without an encoding, the file is left out. */
    answer(encoding?: string) {
      const [asked, ...waiting] = questions;
      setQuestions(waiting);
      if (asked && encoding) addFiles([asked.file], encoding, waiting);
    },
    /** `onTaken` is not called for text with a fault. */
    addText(typed: string, onTaken: () => void) {
      const onSuccess = (result: UploadOutcome) => {
        if (faultsOf(result).length > 0) return;
        onTaken();
        show(result.gameId);
      };
      text.mutate(typed, { onSuccess });
    },
  };
}
