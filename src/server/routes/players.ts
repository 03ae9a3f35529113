import { Hono } from 'hono';
import { z } from 'zod';
import { addPlayer, removeName } from '../../app/roster.ts';
import type { Reads } from '../contract.ts';
import { bodyOf, Text } from '../inputs.ts';
import type { Env } from '../workspace.ts';

/** Beside the roster, the player menu offers this many of the most frequent names. */
const OFFERED_NAMES = 6;
const Names = z.array(Text).max(20).optional();

export const playerRoutes = new Hono<Env>()
  .get('/names', async (context) => {
    const { revision, value } = await context.var.workspace.reader.recent('players', null);
    const players = value.flatMap(({ name, games, onRoster }, rank) =>
      onRoster || rank < OFFERED_NAMES ? [{ name, games }] : [],
    );
    return context.json({
      revision,
      usual: context.var.workspace.usualAmong(value)?.name ?? null,
      players,
    } satisfies Reads['names']);
  })
  .get('/players', async (context) => {
    const { reader, shared } = context.var.workspace;
    const { revision, value } = await reader.recent('overview', shared.settings().scale);
    return context.json({ revision, players: value } satisfies Reads['players']);
  })
  .post('/players/add', async (context) => {
    const { library, reader } = context.var.workspace;
    const { name, ...more } = await bodyOf(
      context,
      z.strictObject({ name: Text, aliases: Names, lichess: Names, chesscom: Names }),
    );
    addPlayer(library, name, more);
    reader.forget();
    return context.json({});
  })
  .post('/players/remove', async (context) => {
    const { library, reader } = context.var.workspace;
    removeName(library, (await bodyOf(context, z.strictObject({ name: Text }))).name);
    reader.forget();
    return context.json({});
  });
