/** One of the page's own files did not arrive. A later try may succeed. */
export class FetchError extends Error {
  constructor(path: string) {
    super(`${path} could not be fetched. Is the network down?`);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
