/** The cycles of a graph in which each node has at most one way out, each starting at its lowest name. */
export function cyclesOf(next: ReadonlyMap<string, string>): string[][] {
  const visited = new Set<string>();
  const cycles: string[][] = [];
  for (const start of next.keys()) {
    const trail: string[] = [];
    let node: string | undefined = start;
    for (; node !== undefined && !visited.has(node); node = next.get(node)) {
      visited.add(node);
      trail.push(node);
    }
    const from = node === undefined ? -1 : trail.indexOf(node);
    if (from < 0) continue;
    const cycle = trail.slice(from);
    const lowest = cycle.indexOf(cycle.toSorted()[0] ?? '');
    cycles.push([...cycle.slice(lowest), ...cycle.slice(0, lowest)]);
  }
  return cycles;
}

export function cycleText(cycle: readonly string[]): string {
  return [...(cycle.length > 8 ? [...cycle.slice(0, 7), '…'] : cycle), cycle[0]].join(' → ');
}
