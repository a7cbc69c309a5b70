import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { project, ROOT } from '../built-cli.fixture.js';

const TEXT = 'Ada Voss founded Norlight Systems.';

function start(args, files) {
  const child = spawn(process.execPath, [join(ROOT, 'packages/cli/bin/askfacts.js'), ...args], {
    cwd: project(files).folder,
  });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exited };
}

async function firstMatch(stream, pattern) {
  let seen = '';
  for await (const line of createInterface(stream)) {
    if (pattern.test(line)) return pattern.exec(line)[0];
    seen += `${line}\n`;
  }
  throw new Error(`No line matches ${pattern} in:\n${seen}`);
}

const post = async (url, body) =>
  (
    await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) })
  ).json();

test('serve extracts, and ends cleanly at Ctrl-C', async () => {
  const { child, exited } = start(['serve', '--port', '0', '--relations', 'founded_by']);
  const url = await firstMatch(child.stderr, /http:[^,]+/);
  expect((await post(`${url}/v1/extract`, { text: TEXT })).facts).toMatchObject([{ object: { value: 'Ada Voss' } }]);
  child.kill('SIGINT');
  expect(await exited).toEqual([0, null]);
});

test('serve needs a token to listen beyond loopback', () => {
  expect(project().askfacts(['serve', '--host', '0.0.0.0'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs a token'),
  });
});

test('studio serves the built page, with the documents and the schema of its folder', async () => {
  const files = { 'a.txt': TEXT, 'schema.yaml': 'relations:\n  by: Who founded {subject}?\n' };
  const url = await firstMatch(start(['studio', 'a.txt', '--port', '0'], files).child.stderr, /http:\S+/);
  expect(await (await fetch(url)).text()).toContain('<title>askfacts studio</title>');
  expect(await post(`${url}/studio/call/open`, {})).toMatchObject({
    documents: [{ id: 'a.txt' }],
    schema: { relations: { by: {} } },
  });
});

test('mcp answers on standard output, and ends with its input', async () => {
  const { child, exited } = start(['mcp', 'a.txt'], { 'a.txt': TEXT });
  const clientInfo = { name: 'test', version: '1' };
  for (const message of [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'list_documents', arguments: {} } },
  ]) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }
  const { result } = JSON.parse(await firstMatch(child.stdout, /.*"id":2.*/));
  expect(result.structuredContent.documents).toMatchObject([{ id: 'a.txt' }]);
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});
