import { makeReady, useOwnPath } from './ready.js';

const WRONG_USAGE = 2;
/** These are npm's settings too, which a user may have in `.npmrc`. */
const NPM_FLAGS = ['--all', '--color', '--json', '--version'];

const flagsOf = (command) => [...command.options.map(({ long }) => long), ...command.commands.flatMap(flagsOf)];

/** Without `--`, which PowerShell swallows, npm turns flags into variables. A lost `--data` means another library. */
function refuseLostFlags(program) {
  const variableFor = (flag) => `npm_config_${flag.replace(/^--(?:no-)?/, '').replaceAll('-', '_')}`;
  const lost = new Set(
    flagsOf(program).filter((flag) => !NPM_FLAGS.includes(flag) && variableFor(flag) in process.env),
  );
  if (lost.size === 0) return;
  console.error(`npm took ${[...lost].join(', ')} for itself, so nothing was done.`);
  console.error('Write `npm start --` before the command, or in PowerShell `npm.cmd start --`.');
  process.exit(WRONG_USAGE);
}

makeReady();
useOwnPath();
// npm runs scripts in the package's folder, but paths are meant from where the user stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const { makeProgram } = await import('../dist/lib/program.js');
const program = makeProgram();
refuseLostFlags(program);
const args = process.argv.slice(2);
const words = program.commands.flatMap((command) => [command.name(), ...command.aliases()]);
if (!args.some((arg) => [...words, 'help', '-h', '--help', '-V', '--version'].includes(arg)))
  process.argv.push('--sample');
await import('../dist/cli/main.js');
