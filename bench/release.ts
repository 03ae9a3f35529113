// This checkout against a release, in one run: the same results, and how much slower or faster.
import { parseArgs } from 'node:util';
import { timeCommands } from './release/commands.ts';
import { copyFormat1Library, makeLargeLibrary } from './release/libraries.ts';
import { compareResults } from './release/results.ts';
import { timeRoutes } from './release/routes.ts';
import { buildCommit, builtIn, thisCheckout } from './release/sides.ts';
import { printTimings } from './release/timing.ts';

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: '2b9bf6f' },
    built: { type: 'string' },
    rounds: { type: 'string', default: '3' },
  },
});
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('Give --rounds a whole number, 1 or more.');

const sides = { release: values.built ? builtIn(values.built) : buildCommit(values.against), checkout: thisCheckout() };
const [format1, large] = await Promise.all([copyFormat1Library(sides), makeLargeLibrary(sides)]);

const results = await compareResults(sides, format1);
for (const { name, differences } of results) {
  console.log(differences.length === 0 ? `same     ${name}` : `DIFFERS  ${name}`);
  for (const difference of differences.slice(0, 5)) console.log(`         ${difference}`);
}
if (results.some(({ differences }) => differences.length > 0)) process.exitCode = 1;

printTimings([...(await timeCommands(sides, { format1, large }, rounds)), ...(await timeRoutes(sides, large, rounds))]);
