export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The result of some work, and the CPU seconds that this process spent meanwhile. */
export async function timed<Result>(work: () => Result | Promise<Result>): Promise<[Result, number]> {
  const before = cpuSeconds();
  const result = await work();
  return [result, cpuSeconds() - before];
}
