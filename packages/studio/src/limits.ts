/** What one server accepts. The page reads these too. */
export const LIMITS = {
  requestBytes: 10_000_000,
  /** A file opened in the studio. */
  uploadBytes: 100_000_000,
  /** Documents, queries or entities in one request. */
  items: 10_000,
  /** Requests that the reader works on together. */
  running: 32,
  /** Further requests that wait for their turn. */
  waiting: 256,
  /** Rows of the studio's table: past this, Firefox cannot scroll to the end. */
  facts: 400_000,
  /** The text of all documents open in the studio, in characters. */
  openText: 500_000_000,
} as const;
