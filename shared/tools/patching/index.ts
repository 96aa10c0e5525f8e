/**
 * Reads a game's own JS, TS and JSON files with where each value came from, and patches them by ranges.
 *
 *     const game = await readGame(sources, find, earlierGame);
 *     game.values.get(path)                 // a file's exports, among which the caller finds the records
 *     jsonOf(game, record)                  // a record's JSON, and its unreadable parts
 *     sourceOf(game, record)                // the text of a whole record
 *     await patchGame(game, edits)          // the files to write and the game after them, or a refusal
 *
 * Records are the objects of one `Game`, and mean nothing to another. Nothing here runs a game's code or touches a
 * disk: `find` decides which files may be read. It brings in the parser, so load it with `import()` when it is needed.
 */
export type { AddEdit, Edit } from './edits';
export { idOfUnreadable } from './factory-ids';
export { readGame, type Game } from './game';
export { patchGame, type FilePatch } from './patch';
export { jsonOf, sourceOf } from './provenance';
