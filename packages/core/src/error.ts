export type ErrorCode =
  | 'INVALID_SCHEMA'
  | 'INVALID_INPUT'
  | 'INVALID_OPTION'
  | 'NOT_FOUND'
  | 'LIMIT_EXCEEDED'
  | 'MODEL_UNAVAILABLE'
  | 'MODEL_UNSUPPORTED'
  | 'STORE_UNAVAILABLE'
  | 'CLOSED';

export interface ErrorDetails {
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
  /** The keys that lead to the fault in structured input, from which a file reader can find the line. */
  readonly path?: readonly PropertyKey[];
  readonly cause?: unknown;
}

/** A fault that the user can mend. The message says where, what, and what to do. */
export class AskfactsError extends Error {
  override readonly name = 'AskfactsError';
  readonly file?: string;
  readonly line?: number;
  readonly path?: readonly PropertyKey[];

  constructor(
    readonly code: ErrorCode,
    message: string,
    { file, line, path, cause }: ErrorDetails = {},
  ) {
    const place = [file, line].filter((part) => part !== undefined).join(':');
    super(
      place ? `${file === undefined ? 'line ' : ''}${place}: ${message}` : message,
      cause === undefined ? undefined : { cause },
    );
    this.file = file;
    this.line = line;
    this.path = path;
  }
}
