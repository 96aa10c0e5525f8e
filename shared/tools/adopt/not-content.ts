/** Says why a file or a table is not a game's content. Each answer is shown to the designer. */
import { wordsOfKey } from '../../core/project/infer-references';
import { isSourceObject } from '../import/table-shapes';
import { Unreadable, type SourceValue } from '../sources/source-value';
import { commonFields, fieldCounts, isLoose, objectsOf, type FoundSource } from './found-source';

type Rules = [pattern: RegExp, reason: string][];

const TESTS = 'It belongs to the tests.';
export const BUILT = 'It is build output.';
const SAVED = 'It is save data.';
const INTERFACE = 'It holds constants of the interface.';
const CONFIGURATION = 'It is configuration.';

const BY_PATH: Rules = [
  [/\.d\.[cm]?ts$/, 'It only declares types.'],
  [/(^|\/)(__\w+__|tests?|e2e|mocks?|cypress|test-?(data|utils|helpers))\//, TESTS],
  [/\.(test|spec|stories|mocks?|bench|fixtures?|cy)\.\w+$|[_-](test|spec)\.[cm]?[jt]sx?$/, TESTS],
  [/(^|\/)(dist|dist-\w+|storybook-static)\/|\.(min|bundle|generated|gen)\.\w+$/, BUILT],
  [/(^|\/)(vendor|third[_-]?party|bower_components)\//, 'It is a dependency.'],
  [
    /(^|\/)(package(-lock)?|[jt]sconfig[\w.-]*|composer|deno|manifest|vercel|biome|turbo)\.jsonc?$/,
    CONFIGURATION,
  ],
  [
    /\.schema\.json$|(^|\/)(vite|vitest|webpack|rollup|eslint|jest|babel|tailwind|postcss|next|nuxt|svelte|playwright|karma)\.conf/,
    CONFIGURATION,
  ],
  [
    /(^|\/)(saves?|save-?games?|save-?data|save-?files)\/|(^|\/)(auto|quick)?save([-_]?(game|data|file|slot))?[-_]?\d*\.json$/,
    SAVED,
  ],
  [/(^|\/)(locales?|i18n|l10n|translations?)\//, 'It holds translations.'],
  [/(^|\/)(backups?|deprecated|_archive)\/|\.(bak|backup|old|orig)\.\w+$/, 'It is an old copy.'],
];

/** A game may have content called specs, stories or fixtures, so these count only above its data folder. */
const ABOVE_DATA: Rules = [
  [/(^|\/)(specs?|fixtures?|snapshots?)\//, TESTS],
  [/^((?!src\/)[^/]+\/)*(build|out|coverage|release|target)\/|(^|\/)generated\//, BUILT],
  [/^((?!src\/)[^/]+\/)*(archives?|examples?)\//, 'It is an example, or is archived.'],
];

const DATA_FOLDER =
  /(^|\/)(data|content|db|database|definitions|defs|catalogs?|game-?data|tables)(\/|\.\w+$)/i;
const OTHER_CODE =
  /(^|\/)(components?|ui|views?|screens?|pages|styles?|themes?|hooks|layouts?|router|stores?|scripts|tools|docs?)\/|\.[jt]sx$/i;

const firstReason = (rules: Rules, text: string): string | undefined =>
  rules.find(([pattern]) => pattern.test(text))?.[1];

export const isInDataFolder = (path: string): boolean => DATA_FOLDER.test(path);

/** `path` starts at the game's folder. */
export function whyNotByPath(path: string): string | undefined {
  const lower = path.toLowerCase();
  const above = lower.slice(0, (DATA_FOLDER.exec(lower)?.index ?? lower.length) + 1);
  return firstReason(BY_PATH, lower) ?? firstReason(ABOVE_DATA, above);
}

/** Compilers and bundlers leave a source map's address, or lines that nobody could have typed. */
export function isCompiled(text: string): boolean {
  const isMinified = text.length > 5000 && text.length / text.split('\n').length > 1000;
  return /^\/\/# sourceMappingURL=/m.test(text) || (isMinified && text.includes('function'));
}

const BY_TOP_KEYS: Rules = [
  [
    / (tiledversion|tilewidth|__header__|skeleton|spritesourcesize) | frames .*meta | textures .*meta /,
    'A map or art tool wrote it.',
  ],
  [/ (savedat|saveversion|lastsaved?|savetime|saveslot|playtime\w*) /, SAVED],
  [/ (openapi|swagger|compileroptions|lockfileversion) /, CONFIGURATION],
];

/** For the whole of a JSON file, or of an export. */
export function whyNotByKeys(value: SourceValue): string | undefined {
  const keys = isSourceObject(value) && value.fields.size < 100 ? [...value.fields.keys()] : [];
  return firstReason(BY_TOP_KEYS, ` ${keys.join(' ').toLowerCase()} `);
}

const BY_NAME: Rules = [
  [/\b(mocks?|tests?|dummy|fixtures?)\b/, TESTS],
  [
    /\b(save|saves|savegame|migrations)\b|\b(initial|default|new)\b.*\b(state|progress|settings|profile)\b/,
    SAVED,
  ],
  [
    /\b(styles?|themes?|colou?rs|palettes?|layout|tabs|nav|navigation|menus?|buttons|icons|breakpoints|fonts|routes|columns|labels|tooltips|shortcuts|hotkeys|keybinds|keybindings|bindings|variants|options|filters|languages|locales|changelog|ui|hud)\b/,
    INTERFACE,
  ],
];

/** For the name of an export, a constant or a file. */
export const whyNotByName = (name: string): string | undefined =>
  firstReason(BY_NAME, wordsOfKey(name).join(' '));

const LOOKS = new Set(
  `id key value label icon color colour bg background border class style path href url src to component element tooltip
  width height w h x y size order index z opacity alpha disabled active visible font hotkey shortcut route`.split(
    /\s+/,
  ),
);

const isAboutLooks = (key: string): boolean => key === 'className' || LOOKS.has(wordsOfKey(key).at(-1) ?? '');

/** How many numbers that are not about looks a table's first record has, in it or one level down. */
function amountsIn(table: FoundSource): number {
  const fields = [...(objectsOf(table)[0]?.fields ?? [])];
  return fields
    .flatMap((field) => (isSourceObject(field[1]) ? [...field[1].fields] : [field]))
    .filter(([key, value]) => typeof value === 'number' && !isAboutLooks(key)).length;
}

/** By its name, its place and its shape. The less its place promises, the more its shape must show. */
export function whyNotTable(table: FoundSource): string | undefined {
  const { records, identity, source, path } = table;
  const [fields, amounts, isInData] = [commonFields(table), amountsIn(table), isInDataFolder(path)];
  const hasIds = !identity.knownBy && identity.idField !== 'name';
  const isNamed = fields.some((key) => /name$|^title$/i.test(key) && key !== 'className');
  const isPlain = (hasIds || isNamed) && (amounts >= 2 || (isInData && (amounts > 0 || fields.length > 4)));

  // A loose record is named after itself, and may be called TEST_OF_FIRE.
  const byName = isLoose(table) && isPlain ? undefined : whyNotByName(source.from ?? '');
  if (byName && (byName !== INTERFACE || !isPlain)) return byName;
  const hasData = objectsOf(table).some((object) =>
    [...object.fields].some(([key, value]) => key !== 'id' && !(value instanceof Unreadable)),
  );
  if (!hasData) return 'It holds code, and no values.';
  const isMixed = fields.length === 0 || (fieldCounts(table).size > fields.length * 3 && records.length < 10);
  if (!hasIds && !isNamed && (records.length < 2 || isMixed))
    return 'It holds settings, and no records of one sort.';
  if (isPlain) return undefined;
  if (fields.every(isAboutLooks) && !(isInData && !fields.includes('label'))) return INTERFACE;
  if (isInData) return undefined;
  if (OTHER_CODE.test(path) && (amounts === 0 || !(hasIds || isNamed)))
    return "It lies among the interface's or the tools' code.";
  const isTable =
    hasIds || (isNamed && (!isLoose(table) || amounts > 0)) || (amounts >= 2 && records.length > 2);
  return isTable ? undefined : 'It lies outside the data folders, and does not look like records.';
}
