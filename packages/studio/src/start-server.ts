import { parseSchema, type Reader, type SchemaInput } from '@askfacts/core';
import { addApi } from './api/add-api.js';
import { admission, type QueueLimits } from './http/admission.js';
import { checkListenOptions, listen, type ListenOptions, type Server } from './http/listen.js';
import { withReader } from './with-reader.js';

export interface ServerOptions extends ListenOptions {
  /** The relations of requests that bring none of their own. */
  readonly schema?: SchemaInput;
  /** The least confidence of a fact, where neither its relation nor the request sets one. */
  readonly threshold?: number;
  /** A reader to use instead of opening the default one. It stays the caller's to close. */
  readonly reader?: Reader;
  /** Default: 32 running and 256 waiting. */
  readonly queue?: Partial<QueueLimits>;
}

/** Starts the HTTP API, which describes itself at /openapi.json. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  checkListenOptions(options);
  const { threshold, queue, token } = options;
  const schema = options.schema && parseSchema(options.schema);
  return withReader(options.reader, (reader) =>
    listen(options, (app) =>
      addApi(app, {
        reader,
        schema: () => schema,
        threshold,
        admit: admission(queue),
        needsToken: token !== undefined,
      }),
    ),
  );
}
