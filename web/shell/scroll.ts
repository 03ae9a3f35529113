// The browser restores the place before a page's content has come, when there is nothing to scroll yet. So the place
// of each entry in the history is kept here, and is held while the page grows, until the reader takes over.

import { host } from '#host';

const STORE = 'pawnprint-scroll';
const MOST_KEPT = 100;

/** The name of the history's present entry. It is given one if it has none. */
function nameOfEntry(otherwise = String(Math.random())): string {
  // The router has wrapped `history.replaceState`, and this is no change of page.
  if (!history.state?.entry) History.prototype.replaceState.call(history, { entry: otherwise }, '');
  return history.state.entry;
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
export function keepScrollPlaces(): void {
  history.scrollRestoration = 'manual';
  const places = new Map<string, number>(JSON.parse(sessionStorage.getItem(STORE) ?? '[]'));
  let [entry, path] = [nameOfEntry(), host.here().pathname];
  let holding: AbortController | undefined;

  function leave() {
    // A place that is still held may not have been reached yet.
    if (!holding || holding.signal.aborted) places.set(entry, scrollY);
    holding?.abort();
    holding = undefined;
  }

  function comeBack() {
    [entry, path] = [nameOfEntry(), host.here().pathname];
    const top = places.get(entry);
    if (top === undefined) return;
    holding = new AbortController();
    hold(top, holding);
  }

  function goOn(name?: string) {
    leave();
    if (host.here().pathname !== path) scrollTo(0, 0);
    [entry, path] = [nameOfEntry(name), host.here().pathname];
  }

  // The router sends these two.
  addEventListener('pushState', () => goOn());
  addEventListener('replaceState', () => goOn(entry));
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
