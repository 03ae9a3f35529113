import { SITE_NAMES, SITES, type Site } from '../../../src/chess/site.ts';
import { Field } from '../../shared/widgets/Field.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';

interface Props {
  site: Site;
  onSite(site: Site): void;
  /** What the field `user` starts with. */
  user?: string;
}

export const AccountFields = ({ site, onSite, user }: Props) => (
  <>
    <Switch label="Site" options={SITES.map((each) => [each, SITE_NAMES[each]])} value={site} onChange={onSite} />
    <Field key={user} label={`User name on ${SITE_NAMES[site]}`} name="user" defaultValue={user} required />
  </>
);
