import pLimit from 'p-limit';

/** Runs jobs one after another. A job that fails does not stop the next. */
export class Queue {
  readonly run = pLimit(1);
}
