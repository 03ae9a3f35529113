// Runs the embedded Stockfish with its output gathered into one write for each search. Line by line, waking the
// parent costs more than a tenth of a short search. The build copies this file beside the engine.
const { runMain } = require('node:module');
const { join } = require('node:path');

const write = process.stdout.write.bind(process.stdout);
let pending = '';
process.stdout.write = (text) => {
  pending += text;
  if (!text.startsWith('info')) {
    write(pending);
    pending = '';
  }
  return true;
};

// The engine speaks UCI only when it is the main module.
process.argv[1] = join(__dirname, 'stockfish-19-lite-single.js');
runMain();
