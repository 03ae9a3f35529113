import { SITE_NAMES, SITES, type Site } from '../../../src/chess/site.ts';
import { Choice, Field } from '../../shared/widgets/Field.tsx';

interface Props {
  site: Site;
  onSite(site: Site): void;
  /** What the field `user` starts with. */
  user?: string;
}

export const AccountFields = ({ site, onSite, user }: Props) => (
  <>
    <Choice label="Site" options={SITES.map((each) => [each, SITE_NAMES[each]])} value={site} onChange={onSite} />
    <Field
      key={user}
      label="User name"
      name="user"
      defaultValue={user}
      required
      autoComplete="off"
      autoCapitalize="off"
    />
  </>
);
