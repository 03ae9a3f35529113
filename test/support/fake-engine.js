// A scripted UCI engine for faults. FAKE_FAULT names one, FAKE_WHEN is a text that the position must contain,
// and FAKE_ONCE is a file that, once written, makes it behave. Otherwise it plays the first legal move,
// after FAKE_PAUSE_MS if a run has to last.
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeUci, parseUci } from 'chessops/util';

const { FAKE_FAULT, FAKE_WHEN = '', FAKE_ONCE, FAKE_LOG, FAKE_PAUSE_MS } = process.env;
let setUp = '';

function firstLegalMove() {
  const [fen, moves = ''] = setUp.replace('position fen ', '').split(' moves ');
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  for (const uci of moves.split(' ').filter(Boolean)) position.play(parseUci(uci));
  const [from, dests] = [...position.allDests()].find(([, squares]) => squares.nonEmpty());
  const move = { from, to: dests.first() };
  return makeUci(position.isLegal(move) ? move : { ...move, promotion: 'queen' });
}

const REPLIES = {
  none: (move) => [`info depth 3 score cp 12 nodes 100 pv ${move}`, `bestmove ${move}`],
  silence: () => [],
  slow: (move) => [`info depth 1 score cp 33 nodes 20 pv ${move}`],
  endless: (move) => [`info depth 14 score cp 33 nodes 900000 pv ${move}`],
  exit: () => process.exit(3),
  'no move': () => ['info depth 0 score cp 0', 'bestmove (none)'],
  'no score': (move) => [`bestmove ${move}`],
  garbage: () => ['\u0000\u0001 score pv', 'bestmove z9z9'],
  critical: () => ['info string CRITICAL ERROR: illegal position'],
  'bound only': (move) => [`info depth 2 score cp 40 lowerbound nodes 50 pv ${move}`, `bestmove ${move}`],
  'bound last': (move) => [
    `info depth 3 score cp 12 nodes 90 pv ${move}`,
    `info depth 4 score cp 400 upperbound nodes 100 pv ${move}`,
    `bestmove ${move}`,
  ],
  chatter: (move) => [
    'hello',
    'info score cp nonsense',
    `info depth 3 score cp 12 nodes 100 pv ${move} a1a1`,
    'info string score cp 999',
    `bestmove ${move}`,
  ],
};

for await (const line of createInterface({ input: process.stdin })) {
  if (FAKE_LOG) appendFileSync(FAKE_LOG, `${line}\n`);
  if (line === 'uci' && FAKE_FAULT !== 'mute') console.log('id name Fake\nuciok');
  else if (line === 'isready') console.log('readyok');
  else if (line === 'stop' && FAKE_FAULT === 'slow') console.log(`bestmove ${firstLegalMove()}`);
  else if (line.startsWith('position')) setUp = line;
  else if (line.startsWith('go')) {
    const isFaulty = FAKE_FAULT && setUp.includes(FAKE_WHEN) && !(FAKE_ONCE && existsSync(FAKE_ONCE));
    if (isFaulty && FAKE_ONCE) writeFileSync(FAKE_ONCE, '');
    if (FAKE_PAUSE_MS) await sleep(Number(FAKE_PAUSE_MS));
    for (const reply of REPLIES[isFaulty ? FAKE_FAULT : 'none'](firstLegalMove())) console.log(reply);
  }
}
