import { AskfactsError, type ErrorCode } from '@askfacts/core';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ZodError } from 'zod';

export interface Refusal {
  readonly status: ContentfulStatusCode;
  readonly error: { readonly code: string; readonly message: string };
}

const STATUS_OF_CODE: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  MODEL_UNAVAILABLE: 503,
  STORE_UNAVAILABLE: 503,
  CLOSED: 503,
};

const CODE_OF_STATUS: Readonly<Record<number, string>> = { 401: 'UNAUTHORIZED', 403: 'FORBIDDEN', 429: 'BUSY' };

/** What to tell a client about a failure. Faults of the server go to `report`, and their details stay there. */
export function refusalOf(error: unknown, report: (error: unknown) => void): Refusal {
  if (error instanceof AskfactsError) {
    return { status: STATUS_OF_CODE[error.code] ?? 400, error: { code: error.code, message: error.message } };
  }
  if (error instanceof HTTPException) {
    const message = error.status === 415 ? 'Send JSON, with "Content-Type: application/json".' : error.message;
    return { status: error.status, error: { code: CODE_OF_STATUS[error.status] ?? 'INVALID_INPUT', message } };
  }
  report(error);
  return { status: 500, error: { code: 'INTERNAL', message: 'The server failed. Its own output gives the cause.' } };
}

export function invalidRequest({ issues }: ZodError): AskfactsError {
  const { path, message } = issues[0]!;
  return new AskfactsError('INVALID_INPUT', path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
