// What is kept for each entry of the browser's history: the way back from it, and how far it was scrolled.
//
// The browser restores the place before a page's content has come, when there is nothing to scroll yet. So the place
// of each entry in the history is kept here, and is held while the page grows, until the reader takes over.

import { host } from '#host';

const STORE = 'pawnprint-scroll';
const MOST_KEPT = 100;

interface Entry {
  name: string;
  /** How many entries ago the app showed another page. It is 0 if the app was opened on this one. */
  stepsBack: number;
}

/** The history's present entry. One that has nothing kept yet is given `otherwise`. */
function presentEntry(otherwise: Partial<Entry> = {}): Entry {
  const entry = { name: String(Math.random()), stepsBack: 0, ...otherwise };
  // The router has wrapped `history.replaceState`, and this is no change of page.
  if (!history.state?.name) History.prototype.replaceState.call(history, entry, '');
  return history.state;
}

/** Returns to the page before this one, past any steps within this one. False if there is none. */
export function goBack(): boolean {
  const { stepsBack } = presentEntry();
  if (stepsBack > 0) history.go(-stepsBack);
  return stepsBack > 0;
}

/** Puts the page at `top` whenever its height changes. */
function hold(top: number, until: AbortController): void {
  const { signal } = until;
  let placed = { top: scrollY, height: 0 };
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    placed = { top: scrollY, height: document.body.scrollHeight };
  });
  observer.observe(document.body);
  signal.addEventListener('abort', () => observer.disconnect());
  const release = () => until.abort();
  for (const input of ['wheel', 'pointerdown', 'keydown']) addEventListener(input, release, { signal, passive: true });
  // Dragging the scroll bar sends none of those.
  const isMoved = () => scrollY !== placed.top && document.body.scrollHeight === placed.height;
  addEventListener('scroll', () => isMoved() && release(), { signal });
}

/** A new page starts at its top, and Back, Forward and a reload return to where the reader was. */
export function followHistory(): void {
  history.scrollRestoration = 'manual';
  const places = new Map<string, number>(JSON.parse(sessionStorage.getItem(STORE) ?? '[]'));
  let [entry, path] = [presentEntry(), host.here().pathname];
  let holding: AbortController | undefined;

  function leave() {
    // A place that is still held may not have been reached yet.
    if (!holding || holding.signal.aborted) places.set(entry.name, scrollY);
    holding?.abort();
    holding = undefined;
  }

  function comeBack() {
    [entry, path] = [presentEntry(), host.here().pathname];
    const top = places.get(entry.name);
    if (top === undefined) return;
    holding = new AbortController();
    hold(top, holding);
  }

  function goOn(isReplaced: boolean) {
    leave();
    const isNewPage = host.here().pathname !== path;
    if (isNewPage) scrollTo(0, 0);
    const stepsBack = isNewPage ? 1 : entry.stepsBack && entry.stepsBack + 1;
    [entry, path] = [presentEntry(isReplaced ? entry : { stepsBack }), host.here().pathname];
  }

  // The router sends these two.
  addEventListener('pushState', () => goOn(false));
  addEventListener('replaceState', () => goOn(true));
  addEventListener('popstate', () => {
    leave();
    comeBack();
  });
  addEventListener('pagehide', () => {
    leave();
    sessionStorage.setItem(STORE, JSON.stringify([...places].slice(-MOST_KEPT)));
  });
  comeBack();
}
