import { Menu } from '@base-ui/react/menu';
import { Link, useLocation } from 'wouter';
import { host } from '#host';
import { count } from '../../src/wording.ts';
import icon from '../icon.svg';
import { Avatar } from '../shared/widgets/Avatar.tsx';
import { Icon } from '../shared/widgets/Icon.tsx';
import { Name } from '../shared/widgets/Name.tsx';
import { Activity } from './Activity.tsx';
import { isSample, useStatus } from './api.ts';
import { useParams } from './params.ts';
import { MENU_PAGES, PLACES, pageForAnyPlayer, placeOf } from './places.ts';
import { useNames } from './use-names.ts';

/** With fewer games, somebody who is not on the roster is only an opponent. */
const LEAST_GAMES = 10;

/** Looking at a student leaves it as it was who "you" is. That is a setting. */
function PlayerChoices({ chosen }: { chosen: string }) {
  const { params, toPage } = useParams();
  const [path, navigate] = useLocation();
  const names = useNames().data;
  const you = names?.isGuess ? undefined : names?.usual;
  const players = (names?.players ?? []).filter(
    ({ name, games, onRoster }) => onRoster || games >= LEAST_GAMES || name === you || name === chosen,
  );
  const choose = (name: string) =>
    navigate(toPage(pageForAnyPlayer(path, params), { player: name === you ? undefined : name }));
  if (players.length < 2) return null;
  return (
    <Menu.RadioGroup value={chosen} onValueChange={choose}>
      <Menu.GroupLabel className="quiet">Show the games of</Menu.GroupLabel>
      {players.map(({ name, games }) => (
        <Menu.RadioItem key={name} value={name} label={name} closeOnClick>
          <Menu.RadioItemIndicator keepMounted render={<Icon name="tick" />} />
          <Name>{name}</Name> <span className="quiet">{name === you ? 'you' : count(games, 'game')}</span>
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}

function PlayerMenu() {
  const { player, to } = useParams();
  const names = useNames().data;
  const chosen = player ?? (names?.isGuess ? '' : (names?.usual ?? ''));
  // The sample takes no games, so that page is the user's own library's.
  const linkTo = (path: string) =>
    isSample && path === '/start' ? { href: host.hrefOf(path) } : { render: <Link href={to(path)} /> };
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger aria-label={chosen ? `Menu: ${chosen}` : 'Menu'}>
        <span className="player-name">{chosen}</span>
        <Avatar name={chosen} />
      </Menu.Trigger>
      <Menu.Portal container={document.querySelector('header')}>
        <Menu.Positioner className="floating" align="end" sideOffset={6}>
          <Menu.Popup className="popup menu">
            {MENU_PAGES.map(({ path, name, icon }) => (
              <Menu.LinkItem key={path} closeOnClick {...linkTo(path)}>
                <Icon name={icon} /> {name}
              </Menu.LinkItem>
            ))}
            <PlayerChoices chosen={chosen} />
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

export function Header() {
  const { params, to, toPage } = useParams();
  const [path] = useLocation();
  const status = useStatus().data;
  const current = placeOf(path, params);
  return (
    <header className="top">
      <Link href={to('/')} className="brand">
        <img src={icon} alt="" width="28" height="28" /> Pawnprint
      </Link>
      <nav className="places" aria-label="Places">
        {PLACES.map((place) => (
          <Link key={place.path} href={toPage(place.path)} aria-current={place === current ? 'page' : undefined}>
            <Icon name={place.icon} /> {place.name}
          </Link>
        ))}
      </nav>
      <div className="tools">
        {status && <Activity status={status} />}
        <PlayerMenu />
      </div>
    </header>
  );
}
