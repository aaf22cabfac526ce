/** Runs an async job on request, one run at a time. Requests during a run cause one more run. */
export class JobRunner {
  private requests = 0;
  private isRunning = false;

  /** The job should return if `isStale()` is true after an await: it will be run again. */
  constructor(
    private readonly job: (isStale: () => boolean) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  request(): void {
    this.requests++;
    if (!this.isRunning) void this.run();
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    // Lets the editor finish the update from which the request came.
    await Promise.resolve();
    for (let served = 0; served !== this.requests;) {
      const current = (served = this.requests);
      await this.job(() => current !== this.requests).catch(this.onError);
    }
    this.isRunning = false;
  }
}
