import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import type { Package } from './workspace.js';

export interface LocalRegistry {
  url: string;
  /** Lines of .npmrc that send our scope here. All else still comes from the user's registry and cache. */
  npmrc: string;
  tarballOf(published: Package): string;
  stop(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts the Verdaccio that is installed in `folder`, on loopback and with no uplink. */
export async function startLocalRegistry(folder: string): Promise<LocalRegistry> {
  const host = `127.0.0.1:${await freePort()}`;
  const storage = join(folder, 'storage');
  const config = join(folder, 'verdaccio.yaml');
  const packages = { '@askfacts/*': { access: '$all', publish: '$all' } };
  const log = { type: 'stdout', level: 'error' };
  writeFileSync(
    config,
    JSON.stringify({ storage, packages, log, uplinks: {}, web: { enable: false }, max_body_size: '50mb' }),
  );

  const server = fork(join(folder, 'node_modules/verdaccio/bin/verdaccio'), ['--config', config, '--listen', host], {
    execArgv: [],
  });
  await new Promise((resolve, reject) => {
    server.once('message', resolve);
    server.once('exit', () => reject(new Error('Verdaccio did not start.')));
  });

  return {
    url: `http://${host}/`,
    // npm will not publish without a token, although this registry asks for none.
    npmrc: `@askfacts:registry=http://${host}/\n//${host}/:_authToken=none\n`,
    tarballOf: ({ name, version }) => join(storage, name, `${basename(name)}-${version}.tgz`),
    stop: () => server.kill(),
  };
}
