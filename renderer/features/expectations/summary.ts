type Stated = { state: 'checking' | 'passing' | 'failing' };

export const isChecking = ({ state }: Stated): boolean => state === 'checking';

/** Says only what is known: one that is still being checked has neither passed nor failed. */
export function summarize(outcomes: readonly Stated[]): string {
  const failing = outcomes.filter(({ state }) => state === 'failing').length;
  const checking = outcomes.filter(isChecking).length;
  if (checking > 0)
    return failing > 0
      ? `${failing} failing, checking ${checking}`
      : `Checking ${checking} of ${outcomes.length}`;
  return failing > 0 ? `${failing} failing` : `${outcomes.length} of ${outcomes.length} pass`;
}
