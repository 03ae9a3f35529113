import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import icon from '../icon.svg';
import { Icon } from '../shared/widgets/Icon.tsx';
import { StartLink } from '../shared/widgets/StartLink.tsx';
import { api, isSample, useAction } from './api.ts';
import { DAILY_PAGES, MORE_PAGES, menuPathOf } from './pages.ts';
import { useParams } from './params.ts';
import { useNames } from './use-names.ts';

/** The pages that are seldom needed. On a narrow screen they are simply part of the menu. */
function MoreMenu({ isCurrent, children }: { isCurrent: boolean; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const links = useRef<HTMLDivElement>(null);
  const id = useId();
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isIn = (part: HTMLElement | null, { target }: Event) => target instanceof Node && part?.contains(target);
    const closeToButton = () => {
      setOpen(false);
      button.current?.focus();
    };
    const onClick = (event: Event) =>
      isIn(links.current, event) ? closeToButton() : isIn(button.current, event) || setOpen(false);
    const onFocus = (event: Event) => isIn(links.current, event) || isIn(button.current, event) || setOpen(false);
    addEventListener('click', onClick, { signal });
    addEventListener('focusin', onFocus, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && closeToButton(), { signal });
    return () => listening.abort();
  }, [isOpen]);
  return (
    <div className="more-pages">
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-current={isCurrent || undefined}
        onClick={() => setOpen(!isOpen)}
      >
        More <Icon name="forward" />
      </button>
      <div ref={links} id={id}>
        {children}
      </div>
    </div>
  );
}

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
