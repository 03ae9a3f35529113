import { failure } from './words.ts';

export const MODEL_NOTICES = {
  modelUnusable: ({ detail }: { detail: string }) =>
    failure(
      'engine',
      `The model of how people play cannot be used: ${detail}. Reviews go on without it.`,
      'Install Pawnprint again to get it back.',
    ),
};
