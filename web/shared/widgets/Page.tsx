import { type MouseEvent, type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { goBack } from '../../shell/history.ts';
import { useParams } from '../../shell/params.ts';
import { placeOf } from '../../shell/places.ts';
import { useNames } from '../../shell/use-names.ts';
import { ChosenFilters, FiltersButton, type FiltersProps } from './Filters.tsx';
import { Icon } from './Icon.tsx';

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Pawnprint`;
  }, [title]);
}

/** To wherever the player came from. `otherwise` is for a page that was opened by its address. */
export function BackLink({ otherwise }: { otherwise: string }) {
  const { toPage } = useParams();
  const leave = (event: MouseEvent) => goBack() && event.preventDefault();
  return (
    <Link className="button plain back-link" href={toPage(otherwise)} replace aria-label="Go back" onClick={leave}>
      <Icon name="leave" />
    </Link>
  );
}

/** Where there is more than one player to mean. */
function Whose() {
  const names = useNames().data;
  const isOneOfSeveral = (names?.players.filter(({ onRoster }) => onRoster).length ?? 0) > 1;
  if (!names?.chosen || names.isGuess || (names.chosen === names.usual && !isOneOfSeveral)) return null;
  return <span className="whose"> {names.chosen}</span>;
}

interface Props {
  /** Without one, the page takes its place's name. */
  title?: string;
  /** The page that this one lies under. It gets an arrow back, and no tabs. */
  under?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  filters?: FiltersProps | true;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, under, lead, actions, filters, narrow, children }: Props) {
  const { params, toPage } = useParams();
  const [path] = useLocation();
  const place = placeOf(path, params);
  const tab = place?.tabs?.find((each) => each.path === path);
  const heading = title ?? place?.name ?? 'Pawnprint';
  useTitle(tab && !title ? `${heading}: ${tab.name}` : heading);
  const offered = filters === true ? {} : filters;
  return (
    <div className={narrow ? 'page prose' : 'page'}>
      <div className="page-head">
        <div className="page-title">
          {under && <BackLink otherwise={under} />}
          <h1>
            {heading}
            {!title && place && <Whose />}
          </h1>
          {offered && <FiltersButton {...offered} />}
        </div>
        {tab && (
          <nav className="tabs" aria-label={`Pages of ${place?.name}`}>
            {place?.tabs?.map((each) => (
              <Link key={each.path} href={toPage(each.path)} aria-current={each === tab ? 'page' : undefined}>
                {each.name}
              </Link>
            ))}
          </nav>
        )}
        {offered && <ChosenFilters {...offered} />}
        {(lead || actions) && (
          <div className="row spread">
            {lead && <p className="lead grow">{lead}</p>}
            {actions && <div className="row">{actions}</div>}
          </div>
        )}
      </div>
      {children}
    </div>
  );
}
