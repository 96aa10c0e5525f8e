/** A problem as the command line prints it. */
export interface ReportedProblem {
  severity: 'error' | 'warning' | 'advice';
  code: string;
  file: string;
  line: number;
  column: number;
  path: string;
  message: string;
}

/** A failure that a person can act on. `blame` says whether the content or the request is at fault. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly blame: 'content' | 'call' = 'content',
    readonly problems?: ReportedProblem[],
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives the `Failure` that some work throws in place of its result. Any other error is a bug, and goes on. */
export function orFailure<Result>(work: () => Result): Result | Failure {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
