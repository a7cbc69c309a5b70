import { useEffect, useState } from 'preact/hooks';
import type { CallName, RequestOf, Results } from '../../src/protocol.js';
import { attempt } from './notice.js';
import { call } from './server.js';

/** The result of a call, made again when the request or `revision` changes. The last result stays until the next comes. */
export function useCall<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  revision?: unknown,
): Results[Name] | undefined {
  const [result, setResult] = useState<Results[Name]>();
  useEffect(() => {
    const stale = new AbortController();
    attempt(call(name, request, stale.signal).then((value) => setResult(() => value)));
    return () => stale.abort();
  }, [name, JSON.stringify(request), revision]);
  return result;
}
