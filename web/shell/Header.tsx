import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import icon from '../icon.svg';
import { Icon } from '../widgets/Icon.tsx';
import { api, IS_SAMPLE, useAction, useRead } from './api.ts';
import { searchOf, useParams } from './params.ts';

const PAGES = [
  ['/', 'Home'],
  ['/costs', 'Costs'],
  ['/progress', 'Progress'],
  ['/patterns', 'Patterns'],
  ['/games', 'Games'],
  ['/train', 'Train'],
  ['/players', 'Players'],
  ['/start', 'Add games'],
  ['/labels', 'Labels'],
  ['/settings', 'Settings'],
] as const;

const PARENTS: Record<string, string> = { '/moves': '/patterns', '/list': '/costs' };

/** The page of the menu that a path belongs to. */
const pageOf = (path: string): string => PARENTS[path] ?? `/${path.split('/')[1]}`;

function PlayerMenu() {
  const { player } = useParams();
  const [path, navigate] = useLocation();
  const settings = useAction(api.settings);
  const names = useRead(api.names, {}).data;
  if (!names?.usual) return null;
  const chosen = player ?? names.usual;
  const choose = (name: string) => {
    if (!IS_SAMPLE) settings.mutate({ json: { player: name } });
    navigate(pageOf(path) + searchOf({ player: name }));
  };
  return (
    <select aria-label="Player" value={chosen} onChange={(event) => choose(event.target.value)}>
      {names.players.map(({ name, games }) => (
        <option key={name} value={name}>
          {name} ({games})
        </option>
      ))}
      {!names.players.some(({ name }) => name === chosen) && <option>{chosen}</option>}
    </select>
  );
}

export function Header() {
  const { to } = useParams();
  const [path] = useLocation();
  // On a narrow screen the pages fold into a menu, which closes when one is chosen.
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <header className={isOpen ? 'top open' : 'top'}>
      <Link href={to('/')} className="brand" onClick={close}>
        <img src={icon} alt="" width="26" height="26" /> Pawnprint
      </Link>
      <button type="button" className="menu" aria-label="Menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="menu" />
      </button>
      <nav aria-label="Pages">
        {PAGES.map(([page, name]) =>
          IS_SAMPLE && page === '/start' ? (
            <a key={page} href={page}>
              {name}
            </a>
          ) : (
            <Link key={page} href={to(page)} aria-current={page === pageOf(path) ? 'page' : undefined} onClick={close}>
              {name}
            </Link>
          ),
        )}
      </nav>
      <PlayerMenu />
    </header>
  );
}
