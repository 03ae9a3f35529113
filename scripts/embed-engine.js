// Copies the lite Stockfish into dist. Its npm package is 196 MB, so users never install it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const from = new URL('../node_modules/stockfish/', import.meta.url);
const to = new URL('../dist/stockfish/', import.meta.url);
const { version } = JSON.parse(readFileSync(new URL('package.json', from), 'utf8'));

mkdirSync(to, { recursive: true });
for (const file of ['stockfish-19-lite-single.js', 'stockfish-19-lite-single.wasm']) {
  copyFileSync(new URL(`bin/${file}`, from), new URL(file, to));
}
copyFileSync(new URL('Copying.txt', from), new URL('LICENSE.txt', to));
copyFileSync(new URL('../src/node/launch.cjs', import.meta.url), new URL('launch.cjs', to));
writeFileSync(new URL('package.json', to), '{ "type": "commonjs" }\n');
writeFileSync(
  new URL('SOURCE.txt', to),
  `Stockfish.js ${version}, the lite single-threaded build, under the GNU GPL version 3.\n` +
    'Source: https://github.com/nmrugg/stockfish.js and https://github.com/official-stockfish/Stockfish\n',
);
