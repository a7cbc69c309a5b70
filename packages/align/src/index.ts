export * from './align.js';
export * from './create-aligner.js';
export type { Outcome, RelationReport } from './report.js';
