import { once } from 'node:events';
import type { ListenOptions, Server } from '@askfacts/studio';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from './options.js';

export type ListenFlags = Pick<ListenOptions, 'host' | 'port' | 'token'>;

function port(value: string): number {
  if (wholeNumber(value) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(value);
}

export function withListenOptions(command: Command, defaultPort: number): Command {
  return command
    .option('-p, --port <number>', 'the port to listen on, or 0 for any free one', port, defaultPort)
    .option('--host <address>', 'the address to listen on; any but loopback needs a token', '127.0.0.1')
    .addOption(
      new Option('--token <secret>', 'what clients must send as a bearer token; safer in the environment').env(
        'ASKFACTS_TOKEN',
      ),
    );
}

/** Closes the server at Ctrl-C or SIGTERM. A second signal ends the process at once. */
export async function runUntilStopped(server: Server): Promise<void> {
  const heard = new AbortController();
  await Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: heard.signal })));
  heard.abort();
  await server.close();
}
