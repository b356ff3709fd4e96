import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqlServerConfig } from '../../src/database/drivers/mssql-config.ts';
import { findTool } from '../support/tools.js';

function sqlcmdCall(url, file, stops) {
  const { server, port, database, user, password } = sqlServerConfig(url);
  const args = ['-S', `${server},${port}`, '-d', database, '-U', user, '-C', '-W', '-i', file];
  return { args: stops ? [...args, '-b'] : args, env: { SQLCMDPASSWORD: password } };
}

// Latin-1 is what psql assumes in a Danish Windows console.
function psqlCall(url, file, stops) {
  const args = ['-X', '-q', '-d', url, '-f', file];
  return { args: stops ? [...args, '-v', 'ON_ERROR_STOP=1'] : args, env: { PGCLIENTENCODING: 'LATIN1' } };
}

/** The engine's own command-line client, if the engine is a server and the client can be had. */
export async function clientOf({ isServer, dialect }) {
  const path = isServer ? await findTool(dialect === 'postgres' ? 'psql' : 'sqlcmd') : undefined;
  if (path === undefined) return undefined;
  /** Unless it `stops`, the client goes on after an error. */
  return (db, script, { stops = false } = {}) => {
    const folder = mkdtempSync(join(tmpdir(), 'hovedflow-'));
    const file = join(folder, 'script.sql');
    writeFileSync(file, script);
    const { args, env } = (dialect === 'postgres' ? psqlCall : sqlcmdCall)(db.url, file, stops);
    const { status, stdout, stderr } = spawnSync(path, args, { env: { ...process.env, ...env }, encoding: 'utf8' });
    rmSync(folder, { recursive: true });
    return { status, output: stdout + stderr };
  };
}
