import { Page } from '../shared/widgets/Page.tsx';

/** Only the local server asks for a secret. The status is still asked for, so this page gives way by itself. */
export const Locked = () => (
  <main id="main">
    <Page title="Pawnprint needs its secret" narrow>
      <p role="alert">
        A secret keeps your games from other people who use this computer. This browser does not have it, or has an old
        one.
      </p>
      <p>
        Go to the terminal where you started Pawnprint, and open the whole address that it printed, with the part after{' '}
        <code>#token=</code>. Or start Pawnprint again, and it opens that address for you.
      </p>
      <p>This browser then remembers the secret, and your bookmarks work.</p>
    </Page>
  </main>
);
