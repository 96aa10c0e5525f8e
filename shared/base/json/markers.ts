/** Git's conflict markers, written and read. */
import { diffLines } from 'diff';
import type { Side } from './merge';

/** One text that holds both, with markers around the lines in which they differ. */
export function withMarkers(mine: string, theirs: string): string {
  const end = mine.includes('\r\n') ? '\r\n' : '\n';
  const whole = (text: string): string => (text.endsWith('\n') ? text : text + end);
  let [written, ours, others] = ['', '', ''];
  for (const { value, added, removed } of [
    ...diffLines(whole(mine), whole(theirs)),
    { value: '', added: false, removed: false },
  ]) {
    if (removed) ours += value;
    else if (added) others += value;
    else {
      if (ours + others !== '')
        written += `<<<<<<< ours${end}${ours}=======${end}${others}>>>>>>> theirs${end}`;
      [written, ours, others] = [written + value, '', ''];
    }
  }
  return written;
}

type Part = Side | 'base';

const STARTS: Record<string, Part | 'all'> = { '<': 'mine', '|': 'base', '=': 'theirs', '>': 'all' };

/** The versions that a marked text holds. It has a base only in git's `diff3` style. */
export function readMarkers(text: string): Record<Side, string> & { base?: string } {
  const parts = { mine: '', theirs: '', base: '' };
  let [part, hasBase] = ['all' as Part | 'all', false];
  for (const line of text.split(/(?<=\n)/)) {
    const next = STARTS[/^([<|=>])\1{6}(?:\s|$)/.exec(line)?.[1] ?? ''];
    if (next) part = next;
    else
      for (const each of ['mine', 'theirs', 'base'] as const)
        if (part === 'all' || part === each) parts[each] += line;
    hasBase ||= part === 'base';
  }
  return { ...parts, base: hasBase ? parts.base : undefined };
}
