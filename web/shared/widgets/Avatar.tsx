import { Icon } from './Icon.tsx';

/** The first letter of a name that is written out beside it. */
export const Avatar = ({ name }: { name: string }) => (
  <span className="avatar" aria-hidden="true">
    {/[\p{L}\d]/u.exec(name)?.[0].toUpperCase() ?? <Icon name="player" />}
  </span>
);
