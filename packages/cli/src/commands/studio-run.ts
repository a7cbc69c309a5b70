import { readExamples, readFacts } from '@askfacts/formats';
import { checkListenOptions, startStudio } from '@askfacts/studio';
import { loadDocuments } from '../document-options.js';
import { runUntilStopped } from '../listen-options.js';
import { openReader } from '../reader-options.js';
import { hasSchema, loadSchema } from '../schema-options.js';
import type { StudioFlags } from './studio.js';

export async function runStudio(inputs: string[], flags: StudioFlags): Promise<void> {
  const { host, port, token, store, facts, examples, ask, relations } = flags;
  checkListenOptions(flags);
  const schema = hasSchema({ ask, relations }) ? await loadSchema({ ask, relations }) : undefined;
  const reader = await openReader(flags);
  try {
    const server = await startStudio({
      ...{ host, port, token, store, schema, reader },
      schemaFile: flags.schema,
      documents: inputs.length > 0 ? loadDocuments(inputs, flags) : [],
      facts: facts === undefined ? undefined : readFacts(facts),
      examples: examples === undefined ? undefined : readExamples(examples),
    });
    const address = token === undefined ? server.url : `${server.url}/#token=TOKEN (with your token)`;
    console.error(`The studio is at ${address}\nMarks and added documents are kept in ${store}. Ctrl-C stops it.`);
    await runUntilStopped(server);
  } finally {
    await reader.close();
  }
}
