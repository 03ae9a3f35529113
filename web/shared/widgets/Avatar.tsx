import { Icon } from './Icon.tsx';

/** The first letter of a name. It is a picture, and the name is said beside it. */
export function Avatar({ name }: { name: string }) {
  const initial = /[\p{L}\d]/u.exec(name)?.[0].toUpperCase();
  return (
    <span className="avatar" data-initial={initial} aria-hidden="true">
      {!initial && <Icon name="player" />}
    </span>
  );
}
