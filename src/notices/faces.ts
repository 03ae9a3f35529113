import { failure, note } from './words.ts';

type Detail = { detail: string };

/** What goes wrong between a face and the world: requests, ports and output files. */
export const FACE_NOTICES = {
  badRequest: ({ faults, filter }: { faults: string[]; filter?: { label: string; value: string; wanted: string } }) =>
    filter
      ? failure(
          'input',
          `The filter "${filter.label}" cannot be "${filter.value}".`,
          `${filter.wanted}, or clear the filter.`,
        )
      : failure('input', `The request cannot be used. ${faults.join('. ')}.`, 'Correct it, or clear the filters.'),
  noSuchAddress: () => failure('notFound', 'There is no such address.', 'Go to the start page.'),
  tooLarge: ({ megabytes }: { megabytes: number }) =>
    failure('input', `That is more than the app takes at once: ${megabytes} MB.`, 'Compress it, or send it in parts.'),
  foreignPage: ({ home }: { home: string }) =>
    failure('refused', 'Pawnprint answers only its own pages.', `Open ${home}.`),
  secretNeeded: () =>
    failure(
      'refused',
      "The request does not have this Pawnprint's secret.",
      'Open the address that Pawnprint printed when it started. A script sends the header "Authorization: Bearer SECRET", with what follows "token=" in that address.',
    ),
  secretUnusable: () =>
    failure('input', 'The secret that you chose cannot be sent in a header.', 'Use only printable ASCII characters.'),
  secretNotKept: ({ path, detail }: Detail & { path: string }) =>
    note(`The secret cannot be kept in ${path}: ${detail}.`, 'So each start has a new one, and a new address to open.'),
  usualPortTaken: ({ port }: { port: number }) =>
    note(
      `Port ${port} is in use, so this Pawnprint has another.`,
      `Unless that is a Pawnprint of your own, open no bookmark to port ${port}: its page could read your secret.`,
    ),
  webAppMissing: () => failure('input', 'The web app is missing.', 'Install Pawnprint again.'),
  portInUse: ({ port }: { port: number }) =>
    failure('input', `Port ${port} is in use, perhaps by another Pawnprint.`, 'Choose another.'),
  portUnusable: ({ port, detail }: Detail & { port: number }) =>
    failure('input', `Port ${port} cannot be used: ${detail}.`, 'Choose another.'),
  outputUnwritable: ({ path, detail }: Detail & { path: string }) =>
    failure('input', `${path} cannot be written: ${detail}. Nothing there was changed.`, 'Choose another path.'),
  outputIsLibrary: ({ path }: { path: string }) =>
    failure('input', `${path} is a library or a part of one, and is never written over.`, 'Choose another path.'),
  outputFailed: ({ detail }: Detail) =>
    failure('input', `The output cannot be written: ${detail}.`, 'Check where it is sent.'),
  unexpected: ({ detail }: Detail) => failure('library', `Something went wrong: ${detail}.`, 'Try again.'),
};
