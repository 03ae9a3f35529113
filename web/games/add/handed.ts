import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { isSample } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** What was pasted or dropped. */
export interface Handed {
  files: File[];
  text: string;
}

/** One line that is an address, or has one of the two sites' in it. */
export const isAddress = (text: string): boolean =>
  /^(?:https?:\/\/\S+|[^[{\n]*(?:lichess\.org|chess\.com)\/[^[{\n]*)$/i.test(text.trim());

const looksLikeGame = (text: string): boolean => isAddress(text) || /^\s*(?:\[\w+ +"|1\. ?[a-hN])/m.test(text);

export function handedIn(event: ClipboardEvent | DragEvent): Handed {
  const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
  // As a text box would hold it, so that a fault's place is the same in both.
  return { files: [...(data?.files ?? [])], text: data?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '' };
}

let taker: ((handed: Handed) => void) | undefined;
let waiting: Handed | undefined;

/** For the one form on a page that adds games. */
export function useHanded(onHanded: (handed: Handed) => void): void {
  const take = useEffectEvent(onHanded);
  useEffect(() => {
    taker = (handed) => take(handed);
    if (waiting) take(waiting);
    waiting = undefined;
    return () => {
      taker = undefined;
    };
  }, []);
}

const isField = (target: EventTarget | null): boolean => target instanceof Element && target.matches('textarea, input');

/** Games that are dropped or pasted outside a field go to that form, on whatever page the user is. */
export function useGamesHandedToAnyPage(): void {
  const { to } = useParams();
  const [, navigate] = useLocation();
  const receive = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const handed = handedIn(event);
    // A screenshot on the clipboard is a file too.
    const hasFiles = handed.files.some(({ type }) => !type.startsWith('image/'));
    if (!hasFiles && (isField(event.target) || !(taker ? handed.text.trim() : looksLikeGame(handed.text)))) return;
    event.preventDefault();
    if (taker) return taker(handed);
    waiting = handed;
    navigate(to('/start'));
  });
  useEffect(() => {
    if (isSample) return;
    const listening = new AbortController();
    const { signal } = listening;
    let isFromPage = false;
    for (const type of ['dragstart', 'dragend'])
      document.addEventListener(type, () => (isFromPage = type === 'dragstart'), { signal });
    document.addEventListener('dragover', (event) => isFromPage || event.preventDefault(), { signal });
    document.addEventListener('drop', (event) => isFromPage || receive(event), { signal });
    document.addEventListener('paste', (event) => receive(event), { signal });
    return () => listening.abort();
  }, []);
}
