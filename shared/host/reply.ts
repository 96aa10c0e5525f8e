import { Failure, messageOf, type ReportedProblem } from '../base/failure';

/** Plain data, because an error thrown across Electron's bridge keeps only its message. */
export type Reply =
  | { ok: true; result: unknown }
  | { ok: false; error: string; problems?: ReportedProblem[] };

export async function replyTo(job: () => unknown): Promise<Reply> {
  try {
    return { ok: true, result: await job() };
  } catch (error) {
    return {
      ok: false,
      error: messageOf(error),
      problems: error instanceof Failure ? error.problems : undefined,
    };
  }
}

export function resultOf(reply: Reply): unknown {
  if (!reply.ok) throw new Failure(reply.error, 'content', reply.problems);
  return reply.result;
}
