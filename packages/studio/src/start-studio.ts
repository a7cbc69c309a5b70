import type { Reader, Schema } from '@askfacts/core';
import { addApi } from './api/add-api.js';
import { admission } from './http/admission.js';
import { checkListenOptions, listen, type ListenOptions, type Server } from './http/listen.js';
import type { WorkspaceOptions } from './workspace/open-workspace.js';
import { owning, withReader } from './with-reader.js';

export interface StudioOptions extends ListenOptions, WorkspaceOptions {
  /** A reader to use instead of opening the default one. It stays the caller's to close. */
  readonly reader?: Reader;
}

/** Starts the studio's page. The HTTP API is there too, with the relations being edited as its schema. */
export async function startStudio(options: StudioOptions = {}): Promise<Server> {
  checkListenOptions(options);
  // The HTTP API alone needs none of this, and starts sooner without it.
  const [{ openWorkspace }, { addPage }] = await Promise.all([
    import('./workspace/open-workspace.js'),
    import('./page-server/add-page.js'),
  ]);
  return withReader(options.reader, async (reader) => {
    const workspace = await openWorkspace(reader, options);
    const { draft } = workspace;
    const schema = (): Schema | undefined =>
      Object.keys(draft.schema.relations).length > 0 ? draft.schema : undefined;
    return owning(workspace, () =>
      listen(options, (app) => {
        addApi(app, { reader, schema, admit: admission(), needsToken: options.token !== undefined });
        addPage(app, workspace);
      }),
    );
  });
}
