import type { Whose } from '../../choices/view.ts';
import { lineOf } from '../../openings/line.ts';
import { type OpeningCounts, Peers } from '../../openings/peers.ts';
import { type PeerStep, peerStepOf } from '../../openings/step.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import type { Host } from '../host.ts';
import { playersLevel } from '../practice/play.ts';
import type { Session } from '../session.ts';

const counts = new WeakMap<Host, OpeningCounts>();

/** The shipped counts are read when this is first called, and by nothing else. */
export async function peersOf(session: Session, player: Whose): Promise<Peers> {
  const { host } = session;
  const known: OpeningCounts = counts.get(host) ?? JSON.parse(await host.readAsset('openingCounts'));
  counts.set(host, known);
  return new Peers(known, await host.model.weights(), (await session.cached(playersLevel, player)).value);
}

/** After some moves, as they were typed. */
export async function peersAt(session: Session, player: Whose, moves: string): Promise<PeerStep> {
  const [line, peers] = [parseTypedLine(moves), await peersOf(session, player)];
  return peerStepOf(lineOf(line), peers.after(line), peers.level);
}
