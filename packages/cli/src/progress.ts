import type { ModelProgress } from '@askfacts/reader';

export interface StatusLine<State> {
  update(state: State): void;
  /** Call before writing anything else to the terminal. */
  clear(): void;
}

/** One line on standard error: rewritten in place on a terminal, and repeated now and then in a log. */
export function statusLine<State>(describe: (state: State) => string, logIntervalMs = 30_000): StatusLine<State> {
  const { stderr } = process;
  let shownAt = stderr.isTTY ? -Infinity : performance.now();
  let isShown = false;
  return {
    update(state) {
      if (performance.now() - shownAt < (stderr.isTTY ? 100 : logIntervalMs)) return;
      shownAt = performance.now();
      isShown = stderr.isTTY;
      stderr.write(
        stderr.isTTY ? `\r${describe(state).slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${describe(state)}\n`,
      );
    },
    clear() {
      if (isShown) stderr.write('\r\x1b[K');
      isShown = false;
    },
  };
}

const BAR_WIDTH = 24;

export function modelProgress(): StatusLine<ModelProgress> {
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  return statusLine((progress) => {
    if (progress.step === 'build') return `Building ${progress.model} (once only)`;
    const { model, received, total } = progress;
    const bar = '█'.repeat(Math.round((BAR_WIDTH * received) / total)).padEnd(BAR_WIDTH, '░');
    return `${bar} ${megabytes(received)}/${megabytes(total)} MB  ${model}`;
  }, 1000);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
