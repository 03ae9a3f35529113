import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import icon from '../icon.svg';
import { Icon } from '../widgets/Icon.tsx';
import { StartLink } from '../widgets/StartLink.tsx';
import { api, isSample, useAction } from './api.ts';
import { MoreMenu } from './MoreMenu.tsx';
import { DAILY_PAGES, MORE_PAGES, menuPathOf } from './pages.ts';
import { useParams } from './params.ts';
import { useNames } from './use-names.ts';

function PlayerMenu() {
  const { params, player, toPage } = useParams();
  const [path, navigate] = useLocation();
  const settings = useAction(api.settings);
  const names = useNames().data;
  if (!names?.usual) return null;
  const chosen = player ?? (names.isGuess ? '' : names.usual);
  const choose = (name: string) => {
    if (!isSample) settings.mutate({ json: { player: name } });
    // A list, a game or a position was the other player's.
    navigate(toPage(menuPathOf(path, params), { player: name }));
  };
  return (
    <select aria-label="Player" value={chosen} onChange={(event) => choose(event.target.value)}>
      {names.players.map(({ name, games }) => (
        <option key={name} value={name}>
          {name} ({games})
        </option>
      ))}
      {!names.players.some(({ name }) => name === chosen) && (
        <option value={chosen}>{chosen || 'Choose a player'}</option>
      )}
    </select>
  );
}

export function Header() {
  const { params, to, toPage } = useParams();
  const [path] = useLocation();
  // On a narrow screen the pages fold into a menu, which closes when one is chosen.
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const current = menuPathOf(path, params);
  const linkTo = ({ path: page, name }: { path: string; name: string }) =>
    isSample && page === '/start' ? (
      <StartLink key={page}>{name}</StartLink>
    ) : (
      <Link key={page} href={toPage(page)} aria-current={page === current ? 'page' : undefined} onClick={close}>
        {name}
      </Link>
    );
  return (
    <header className={isOpen ? 'top open' : 'top'}>
      <Link href={to('/')} className="brand" onClick={close}>
        <img src={icon} alt="" width="26" height="26" /> Pawnprint
      </Link>
      <button type="button" className="menu" aria-label="Menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="menu" />
      </button>
      <nav aria-label="Pages">
        {DAILY_PAGES.map(linkTo)}
        <MoreMenu isCurrent={MORE_PAGES.some((page) => page.path === current)}>{MORE_PAGES.map(linkTo)}</MoreMenu>
      </nav>
      <PlayerMenu />
    </header>
  );
}
