import { count } from '../wording.ts';
import { failure, note } from './words.ts';

type Game = { id: string; white: string; black: string };
type Damage = ({ code: 'gameDamaged' } & Game) | { code: 'analysisUnreadable'; id: string };

const MEND_IT = 'Add it again, delete it, or restore a backup.';

const gameIsDamaged = ({ id, white, black }: Game) => `The stored game ${white} – ${black} (${id}) is damaged`;

export const DAMAGE_NOTICES = {
  gameDamaged: (game: Game) => failure('library', `${gameIsDamaged(game)}, and cannot be read.`, MEND_IT),
  damagedGameLeftOut: (game: Game) => note(`${gameIsDamaged(game)}, and is left out.`, MEND_IT),
  backupWouldBeDamaged: ({ first, others }: { first: Damage; others: number }) =>
    failure(
      'library',
      [
        first.code === 'gameDamaged' ? gameIsDamaged(first) : `The stored analysis of game ${first.id} is damaged`,
        others > 0 ? `, like ${count(others, 'other')}` : '',
        ', so no backup was made. Older backups are as they were.',
      ].join(''),
      first.code === 'gameDamaged'
        ? 'Add the game again or delete it, and then back up. Or restore an older backup.'
        : 'Open the game to have it analysed again, and then back up.',
    ),
  damagedInUse: ({ path }: { path: string }) =>
    failure(
      'library',
      `The library ${path} is damaged, and cannot be set aside while another program has it open. Nothing was restored.`,
      'Stop the other Pawnprint and try again, or restore the backup in its Settings.',
    ),
};
