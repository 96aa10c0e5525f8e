import { getOwn } from '../../schemas/base/json-value';
import { Failure, messageOf } from '../base/failure';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'it or its folder is read-only, or belongs to someone else',
  EPERM: 'it is locked or read-only',
  EBUSY: 'another program has it locked',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk has no room for a file of this size',
  ENOENT: 'it does not exist',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file stands where a folder should be',
  EISDIR: 'a folder stands in its place',
  ENAMETOOLONG: 'its name is too long',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Finishes a sentence such as "x.json was not saved: …". */
export function causeOf(error: unknown): string {
  return getOwn(CAUSES, codeOf(error) ?? '') ?? messageOf(error).replace(/\.$/, '');
}

/** Why a file that was named cannot be read. A `Failure` says so already. */
export function unreadable(name: string, error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(`${name} cannot be read: ${causeOf(error)}.`, 'call');
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
