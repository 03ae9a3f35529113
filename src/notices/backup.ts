import { failure, note } from './words.ts';

type Named = { name: string };

const UNCHANGED = 'Your library was not changed.';

export const BACKUP_NOTICES = {
  notBackup: ({ name }: Named) =>
    failure('input', `${name} is not a Pawnprint backup. ${UNCHANGED}`, 'If it holds games, import it instead.'),
  isBackup: ({ name }: Named) =>
    failure('input', `${name} is a database, and not a file of games.`, 'If it is a Pawnprint backup, restore it.'),
  backupDamaged: ({ name }: Named) =>
    failure(
      'input',
      `${name} is damaged or cut short, or is not a Pawnprint backup. ${UNCHANGED}`,
      'Copy it again, or make a new backup.',
    ),
  backupTooNew: ({ name }: Named) =>
    failure('input', `${name} was made by a newer Pawnprint. ${UNCHANGED}`, 'Update Pawnprint, and restore it again.'),
  backupInUse: ({ name }: Named) =>
    failure(
      'input',
      `${name} is a library that is open or was not closed, and its newest changes are in another file. ${UNCHANGED}`,
      'Make a backup of it, and restore that.',
    ),
  backupWouldBeEmpty: ({ path }: { path: string }) =>
    failure(
      'input',
      `The library has no games, so ${path} was not written over.`,
      'Check that it is the right library.',
    ),
  backupTooLarge: ({ megabytes }: { megabytes: number }) =>
    failure(
      'input',
      `The app takes a backup of up to ${megabytes} MB. ${UNCHANGED}`,
      'Restore it on the command line.',
    ),
  notOlderBackup: ({ path }: { path: string }) =>
    failure('input', `${path} is not an older backup, so it was not written over.`, 'Name a new file for the backup.'),
  newerBackup: ({ path }: { path: string }) =>
    failure(
      'input',
      `${path} was made by a newer Pawnprint, so it was not written over.`,
      'Name a new file for the backup.',
    ),
  backupIsFolder: ({ name }: Named) =>
    failure(
      'input',
      `${name} is a folder, and a backup is one file.`,
      'Name the file. That of a library is library.sqlite.',
    ),
  stillReading: () =>
    failure('input', `A file of games is still being read. ${UNCHANGED}`, 'Restore the backup once that has finished.'),
  restoredMeanwhile: () =>
    failure(
      'library',
      'A backup was restored while games were being added, so no more were. Those that had come are in the library that was set aside.',
      'Add or fetch them again.',
    ),
  noSuchCopy: () => failure('notFound', 'No such library has been set aside.', 'It may have been deleted.'),
  damagedSetAside: () =>
    note(
      'Your library was damaged, so it was set aside and an empty one begun.',
      'Restore a backup, or add your games again.',
    ),
};
