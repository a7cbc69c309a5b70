export interface BenchmarkOptions {
  /** The folder of public data described in docs/data.md. */
  readonly data: string;
  /** A Python that has the peers' packages. */
  readonly python: string;
  /** Caps the rows or documents, for a quick look. */
  readonly limit?: number;
}

/** What each `*.bench.ts` exports as `run`. It prints its figures. */
export type Benchmark = (options: BenchmarkOptions) => Promise<void>;
