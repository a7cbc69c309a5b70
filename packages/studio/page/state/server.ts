import type {
  CallName,
  DocumentSummary,
  DownloadName,
  DownloadRequest,
  ReadingEvent,
  RequestOf,
  Results,
  StreamName,
  StreamRequest,
} from '../../src/protocol.js';

interface Failure {
  readonly error: { readonly message: string };
}

/** The token comes in the address's fragment, which browsers never send, and is then taken out of sight. */
function takeToken(): string | null {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given !== null) {
    sessionStorage.setItem('token', given);
    history.replaceState(null, '', location.pathname);
  }
  return sessionStorage.getItem('token');
}

const token = takeToken();

async function post(path: string, body: object, signal?: AbortSignal): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`studio/${path}`, {
    method: 'POST',
    headers: {
      'Content-Type': isFile ? 'application/octet-stream' : 'application/json',
      ...(token !== null && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal,
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new Error('The studio does not answer. Is "askfacts studio" still running?', { cause });
  });
  if (response.status === 401) throw new Error('Open this page in a new tab, with #token=TOKEN after its address.');
  if (!response.ok) throw new Error(((await response.json()) as Failure).error.message);
  return response;
}

export async function call<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  signal?: AbortSignal,
): Promise<Results[Name]> {
  return (await post(`call/${name}`, request, signal)).json();
}

export async function* stream<Name extends StreamName>(
  name: Name,
  request: StreamRequest<Name>,
  signal: AbortSignal,
): AsyncGenerator<ReadingEvent> {
  const response = await post(`stream/${name}`, request, signal);
  const chunks = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) {
      signal.throwIfAborted();
      const event = JSON.parse(line) as ReadingEvent | Failure;
      if ('error' in event) throw new Error(event.error.message);
      yield event;
    }
  }
}

export async function upload(file: File): Promise<DocumentSummary[]> {
  return (await post(`upload?name=${encodeURIComponent(file.name)}`, file)).json();
}

export async function download<Name extends DownloadName>(
  name: Name,
  request: DownloadRequest<Name>,
  fileName: string,
): Promise<void> {
  const href = URL.createObjectURL(await (await post(`download/${name}`, request)).blob());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
