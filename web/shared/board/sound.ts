import { startPosition } from '../../../src/chess/position.ts';

/** Kept in the browser: a phone and a desk want different things. */
export const isSoundOn = (): boolean => localStorage.getItem('sound') !== 'off';

export const setSound = (isOn: boolean): void => localStorage.setItem('sound', isOn ? 'on' : 'off');

/** Each knock's pitch in hertz, and when it starts in seconds. */
const KNOCKS = {
  move: [{ pitch: 320, delay: 0 }],
  capture: [
    { pitch: 520, delay: 0 },
    { pitch: 260, delay: 0.05 },
  ],
  check: [
    { pitch: 320, delay: 0 },
    { pitch: 880, delay: 0.07 },
  ],
};
const KNOCK_SECONDS = 0.09;
const LOUDNESS = 0.3;

let audio: AudioContext | undefined;

/** A tone that falls and dies at once is heard as wood on wood. */
function knock(context: AudioContext, { pitch, delay }: { pitch: number; delay: number }) {
  const start = context.currentTime + delay;
  const end = start + KNOCK_SECONDS;
  const tone = new OscillatorNode(context, { type: 'triangle' });
  const volume = new GainNode(context);
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch / 2, end);
  volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function soundMove(fenBefore: string, fenAfter: string): void {
  if (!isSoundOn()) return;
  const [before, after] = [startPosition(fenBefore), startPosition(fenAfter)];
  const isCapture = after.board.occupied.size() < before.board.occupied.size();
  audio ??= new AudioContext();
  if (audio.state === 'suspended') audio.resume();
  for (const each of KNOCKS[after.isCheck() ? 'check' : isCapture ? 'capture' : 'move']) knock(audio, each);
}
