import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pgnOf } from './games.ts';

const DAY_MS = 24 * 3600 * 1000;

/** What each site allows a page of another origin. Neither lets it read `ETag`, or send `If-None-Match` or `User-Agent`. */
const CROSS_ORIGIN = {
  lichess: {
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Methods': 'OPTIONS, GET, POST, DELETE',
    'Access-Control-Allow-Headers': 'Origin, Authorization, If-Modified-Since, Cache-Control, Content-Type',
    Vary: 'Origin',
  },
  chesscom: { 'Access-Control-Allow-Origin': '*' },
};

/** Game `day` began on that day of 2025. */
export const lichessGame = (day, changes = {}) => ({
  id: `game${String(day).padStart(4, '0')}`,
  rated: true,
  variant: 'standard',
  speed: 'blitz',
  createdAt: Date.UTC(2025, 0, 0, 12) + day * DAY_MS,
  status: 'mate',
  winner: 'black',
  players: { white: { user: { name: 'Student' }, rating: 1500 }, black: { user: { name: `rival${day}` } } },
  moves: 'f3 e5 g4 Qh4#',
  clock: { initial: 180, increment: 2 },
  ...changes,
});

export const lichessGameOf = (white, black, day) =>
  lichessGame(day, { players: { white: { user: { name: white } }, black: { user: { name: black } } } });

export const chesscomGame = (id, month, day = 15) => ({
  url: `https://www.chess.com/game/live/${id}`,
  rules: 'chess',
  rated: true,
  end_time: Date.parse(`${month}-${day}`) / 1000,
  pgn: pgnOf({
    White: 'Student',
    Black: `rival${id}`,
    Date: `${month}-${day}`,
    Link: `https://www.chess.com/game/live/${id}`,
  }),
});

/**
 * Both sites on one loopback port. Each request takes the next of `site.faults`: a status, 'blocked', nothing, or
 * `{ after, does }` to cut or stall a stream after so many games. `site.failing` maps a path's end to a status.
 * `others` are the Lichess games of more users, by their names in lower case.
 */
export async function startSites({ user = 'Student', lichess = [], months = {}, others = {} } = {}) {
  const site = { lichess, months, others, faults: [], failing: {}, requests: [] };

  function streamGames(games, url, response, fault) {
    const [since, until] = [url.searchParams.get('since') ?? 0, url.searchParams.get('until') ?? Infinity].map(Number);
    const lines = games
      .filter(({ createdAt }) => createdAt >= since && createdAt < until)
      .sort((a, b) => b.createdAt - a.createdAt)
      .map((game) => `${JSON.stringify(game)}\n`);
    if (!fault) return response.end(lines.join(''));
    const sent = lines.slice(0, fault.after).join('') + (lines[fault.after]?.slice(0, 40) ?? '');
    response.write(sent, () => fault.does === 'cut' && setTimeout(() => response.destroy(), 50));
  }

  function sendMonth(month, request, response) {
    const body = JSON.stringify({ games: site.months[month] });
    const etag = `"${createHash('sha1').update(body).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, { etag }).end(body);
  }

  function sendGame(id, response) {
    const found = site.lichess.find((game) => game.id === id);
    if (!found) return response.writeHead(404).end();
    const [White, Black] = [found.players.white.user.name, found.players.black.user.name];
    response.end(found.pgn ?? pgnOf({ White, Black, Site: `https://lichess.org/${id}` }));
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const path = url.pathname;
    site.requests.push({ path, method: request.method, search: url.searchParams, headers: request.headers });
    response.setHeaders(new Headers(CROSS_ORIGIN[path.startsWith('/pub/') ? 'chesscom' : 'lichess']));
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    const fault = site.faults.shift() ?? site.failing[path.slice(-7)];
    const games = `/pub/player/${user.toLowerCase()}/games/`;
    const other = site.others[path.toLowerCase().replace('/api/games/user/', '')];
    // A refusal by the network in front of a site has none of its headers.
    if (fault === 'blocked') response.removeHeader('Access-Control-Allow-Origin');
    // Outside its API, Lichess has them only on a game that it sends.
    if (!/^\/(?:api|pub)\//.test(path) && (fault || !site.lichess.some(({ id }) => path === `/game/export/${id}`)))
      response.removeHeader('Access-Control-Allow-Origin');
    if (fault === 'blocked') response.writeHead(403).end();
    else if (typeof fault === 'number') response.writeHead(fault).end();
    else if (path.toLowerCase() === `/api/games/user/${user.toLowerCase()}`)
      streamGames(site.lichess, url, response, fault);
    else if (other) streamGames(other, url, response, fault);
    else if (path.startsWith('/game/export/')) sendGame(path.slice(-8), response);
    else if (path === `/api/user/${user}`) response.end('{}');
    else if (path === `${games}archives`) {
      response.end(
        JSON.stringify({
          archives: Object.keys(site.months).map((month) => `${site.url}${games}${month.replace('-', '/')}`),
        }),
      );
    } else if (path.startsWith(games)) sendMonth(path.slice(-7).replace('/', '-'), request, response);
    else response.writeHead(404).end('<html>Not found</html>');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;
  site.env = { PAWNPRINT_LICHESS_URL: site.url, PAWNPRINT_CHESSCOM_URL: site.url };
  site.cut = () => server.closeAllConnections();
  site.close = () => server.close().closeAllConnections();
  return site;
}
