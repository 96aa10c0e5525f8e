const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/),
);

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name) && !RESERVED.has(name);
}

/** `genus-loci` is `GenusLoci`. */
export function pascalCase(name: string): string {
  const joined = name.replace(/(?:^|[^A-Za-z0-9]+)([A-Za-z0-9]?)/g, (_match, letter: string) =>
    letter.toUpperCase(),
  );
  return /^[A-Za-z]/.test(joined) ? joined : `_${joined}`;
}

/** `genus-loci` is `genusLoci`. */
export function camelCase(name: string): string {
  const joined = pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());
  return isIdentifier(joined) ? joined : `${joined}Data`;
}
