export type Severity = 'error' | 'warning' | 'advice';

/** Every problem's stable code. docs/problems.md is generated from this table. */
export const codes = {
  'unreadable-file': ['error', 'The file is a link, is not a plain file, or the system refused to read it.'],
  encoding: ['error', 'The file is not UTF-8, or UTF-16 with a byte order mark.'],
  'empty-file': ['error', 'The file has nothing in it.'],
  'broken-json': ['error', 'The file is not valid JSON.'],
  'merge-conflict': ['error', 'The file holds merge-conflict markers.'],
  'repeated-key': ['error', 'One object has the same key twice.'],
  'over-limit': ['error', 'A file, its nesting, a slot list, a level count or a profile is past its limit.'],
  'unsafe-number': ['error', 'A number is infinite, or is a whole number too long to be held exactly.'],
  'missing-field': ['error', 'A required field is absent.'],
  'wrong-type': ['error', 'A field holds the wrong sort of value, such as a text for a number.'],
  'bad-value': ['error', 'A value is outside its range or its choices, or makes a rule meaningless.'],
  'bad-id': [
    'error',
    'An id is empty or too long or, in a built-in kind, could not be a file name on every system.',
  ],
  'duplicate-id': ['error', 'Two records of a kind have one id or alias. Built-in kinds ignore case.'],
  'duplicate-item': [
    'error',
    'Two items of a list share what must be unique, such as a slot id or position.',
  ],
  'not-in-vocabulary': ['error', 'A value is missing from its list in the project settings.'],
  'dangling-reference': ['error', 'A field names a record that does not exist and is not external.'],
  'moved-position': ['error', 'A field names a record by a position that the record no longer has.'],
  'node-mismatch': ['error', 'A boss and its map node do not name each other.'],
  'key-type': ['error', "A boss's key is an item whose type is not `key`."],
  'stat-overflow': [
    'error',
    "A boss's stat or reward outgrows a safe integer, or is not a number, by its highest level.",
  ],
  'evolution-branch': ['error', 'A Djinn has two evolutions out of it, or two into it.'],
  'evolution-cycle': ['error', 'Evolutions lead back to an earlier form.'],
  'unlock-cycle': ['error', 'Quest nodes wait for each other to be cleared.'],
  'bond-above-max': ['error', 'An evolution needs more bond than the rules allow.'],
  'knee-above-cap': ['error', "The soft cap's knee is above its cap."],
  'bad-declaration': ['error', 'A field or kind that the project declares cannot be used as it is written.'],
  'bad-source': [
    'error',
    'A linked source does not parse, lacks its export, or lies where it may not be read.',
  ],
  'missing-source': ['error', "A linked source's file does not exist."],
  'bad-formula': [
    'error',
    'A formula does not parse, calls an unknown function, is past a limit or depends on itself.',
  ],
  'export-schema': [
    'error',
    "On export only: the output breaks a published schema or one of the game's own.",
  ],
  'unread-record': [
    'warning',
    'A linked record is made by code. It cannot be edited, and it stops an export.',
  ],
  'old-format': ['warning', 'A project has linked sources, but says that it is of format 1.'],
  'file-name': ['warning', 'A file is not named after the id in it.'],
  'misspelt-field': ['warning', 'An unknown field looks like a misspelling of a known one.'],
  'missing-picture': [
    'warning',
    "A declared picture field names a file that is missing, or is out of the project's reach.",
  ],
  'bonus-range': ['warning', "A synergy's effects add up to more or less than its tier's range."],
  'no-hint': ['warning', 'A hidden synergy has no hint.'],
  'slot-count': ['warning', 'A schematic has too many or too few slots for its rarity.'],
  'themed-slot-count': ['warning', 'A schematic has too many or too few themed slots for its rarity.'],
  'affix-count': ['warning', 'A schematic has too many or too few affixes for its rarity.'],
  'affix-rarity': ['warning', "A schematic is below an affix's minimum rarity."],
  'ability-never-unlocks': ['warning', "An ability unlocks above its boss's highest level."],
  'key-never-drops': ['warning', "Nothing drops a boss's key, or only what takes that key to get to."],
  'evolution-element': ['warning', 'An evolution changes element.'],
  'evolution-tier': ['warning', 'An evolution does not rise by exactly one tier.'],
  'illegal-build': ['warning', 'A saved build has an empty slot, or a monster that its slot does not allow.'],
  'unknown-slot': ['warning', 'A build places a monster in a slot that its schematic lacks.'],
  'unknown-name': [
    'warning',
    'A formula names a field that no record has or a kind that does not exist, or a drop list names a field that is not declared.',
  ],
  'own-check': [
    'warning',
    "A record breaks one of the project's own checks. The problem has that check's code and severity in place of these.",
  ],
  'fight-stat': [
    'warning',
    'A fight lacks a stat: a boss has none of that name, or the formula of a party member gives no number.',
  ],
  'expectation-range': ['warning', "An expectation's range allows every figure, or none."],
  'translation-differs': ['warning', "A current translation's numbers or placeholders are not its source's."],
  'unattached-translation': ['advice', 'A translation is kept, but its text is gone or in doubt.'],
  'blank-text': [
    'advice',
    'A name, a hint, a required description or a value of an open vocabulary is blank.',
  ],
  'near-twin': ['advice', 'A value of an open vocabulary looks like another spelling of a more usual one.'],
  'unused-field': ['advice', 'An effect holds a field that its type does not use.'],
  'condition-unfit': [
    'advice',
    "An affix's condition does not suit its effect type, so previews leave it out.",
  ],
  'hint-carrier': [
    'advice',
    'A monster hint is on a monster that cannot take part in its synergy, or on none.',
  ],
  'hint-spoiler': ['advice', "A hint gives away its synergy's name or exact counts."],
  'hint-stale': ['advice', 'A hint names types, families or elements of which the trigger involves none.'],
  'gate-late': ['advice', "An evolution's story gate opens only with a play profile's last battle."],
  'gate-never': ['advice', "An evolution's story gate never opens in a play profile."],
} as const satisfies Record<string, readonly [Severity, string]>;

export type Code = keyof typeof codes;

export function severityOf(code: Code): Severity {
  return codes[code][0];
}
