// The embedded Stockfish for tests that are not about its process, which costs more to start than most searches.
import { localAnalyst } from '../../src/app/analysis/scheduler.ts';
import { Connection } from '../../src/engine/connection.ts';
import { processEngines } from '../../src/node/engine-process.ts';

const DEADLINE_MS = 120_000;
const embedded = processEngines({});
const idle = [];

/** By all that was asked since the game began, which is all that a search depends on. */
const replies = new Map();

const isLast = (line) => /^(?:uciok|readyok|bestmove)|CRITICAL ERROR/.test(line);

function startEngine({ onText, onEnd }) {
  const connection = idle.pop() ?? new Connection(embedded.startEngine, false);
  const ask = (commands) => connection.ask(commands, isLast, DEADLINE_MS);
  let multiPv = 'setoption name MultiPV value 1';
  let [asked, unsent, isBusy] = ['', [], false];

  async function replyTo(commands) {
    multiPv = /^setoption name MultiPV.*/m.exec(commands)?.[0] ?? multiPv;
    // A greeting or a new game.
    if (!commands.includes('\ngo ')) {
      [asked, unsent] = [multiPv, []];
      return ask(`${multiPv}\nucinewgame\n${commands}`);
    }
    asked += `\n${commands}`;
    unsent.push(commands);
    // Searches that were answered from memory are made after all, since they leave their traces in the hash table.
    if (!replies.has(asked)) {
      let reply;
      for (const search of unsent.splice(0)) reply = await ask(search);
      replies.set(asked, reply);
    }
    return replies.get(asked);
  }

  return {
    send(text) {
      isBusy = true;
      replyTo(text.trim()).then(
        (lines) => {
          isBusy = false;
          onText(`${lines.join('\n')}\n`);
        },
        (fault) => onEnd(fault.message),
      );
    },
    close: () => (isBusy ? connection.close() : idle.push(connection)),
  };
}

/** Its processes pass from test to test, and a search that has been made before gets the same reply at once. */
export const sharedEngine = { ...embedded, startEngine };

export const sharedAnalyst = () => localAnalyst(sharedEngine, { workers: 1 })(1);

export const missingEngine = processEngines({ engine: '/no/such/engine' });
