import { makeReady, useOwnPath } from './ready.js';

makeReady();
useOwnPath();
// npm runs scripts in the package's folder, but paths are meant from where the user stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const { makeProgram } = await import('../dist/node/cli/program.js');
const args = process.argv.slice(2);
const words = makeProgram().commands.flatMap((command) => [command.name(), ...command.aliases()]);
if (!args.some((arg) => [...words, 'help', '-h', '--help', '-V', '--version'].includes(arg)))
  process.argv.push('--sample');
await import('../dist/cli/main.js');
