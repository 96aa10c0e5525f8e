import { z } from '../../schemas/base/zod';
import { ENCODINGS } from '../base/json/encoding';
import type { AdoptedGame } from '../tools/adopt/adoption';
import { exportRequestSchema, type ExportResult } from '../tools/export/request';
import type { Reply } from './reply';
import type { DiskFile, WriteResult } from '../core/workspace/file-port';
import type { Recovered } from '../core/workspace/recovery';
import { gives, none, place, type HandlersOf } from './call';
import type { CommandId } from './commands';
import { choices, writes } from './writes';
import { importCalls } from './import-calls';
import { pictureCalls } from './picture-calls';
import { linkCalls } from './link-calls';
import { reviewCalls } from './review-calls';

export interface RecentProject {
  root: string;
  name: string;
}

export interface HostInfo {
  desktop: boolean;
  /** The project that the host was started on. */
  initialProject: string | null;
  initialCommand?: CommandId;
  recent: RecentProject[];
  home: string;
  separator: string;
}

export interface FolderListing {
  path: string;
  parent: string | null;
  folders: { name: string; path: string; isProject: boolean }[];
}

const folders = z.strictObject({ folders: z.array(z.string().regex(/^(translations\.)?\w[\w-]*$/)) });
const fault = z.object({
  code: z.enum(['encoding', 'over-limit', 'unreadable-file']),
  message: z.string(),
  offset: z.number(),
});
const draft = z.object({
  path: place,
  text: z.string(),
  fault: fault.optional(),
  choices: choices.optional(),
});

export const backupSchema = z.object({
  draft: draft.nullable(),
  base: draft.extend({ encoding: z.enum(ENCODINGS), hash: z.string() }).nullable(),
  group: z.string(),
});

/** Every call that a window can make. Both hosts check the arguments against this table. */
export const calls = {
  info: { args: none, ...gives<HostInfo>() },
  /** Fails as `openProject` would, but leaves the window's project open. */
  checkProject: { args: z.strictObject({ folder: place }), ...gives<{ root: string }>() },
  openProject: {
    args: z.strictObject({ folder: place, rejoining: z.boolean().optional() }),
    ...gives<{ root: string; exportFolder: string }>(),
  },
  createProject: {
    args: z.strictObject({ folder: place, name: z.string(), sample: z.boolean() }),
    ...gives<{ root: string }>(),
  },
  /** With `dryRun` it only proposes. Otherwise it links the game, making a project if there is none. */
  adoptGame: {
    args: z.strictObject({
      game: place,
      choices: z.array(z.strictObject({ file: place, from: z.string().nullable(), kind: z.string() })),
      dryRun: z.boolean(),
    }),
    ...gives<AdoptedGame>(),
  },
  listFolders: { args: z.strictObject({ folder: place }), ...gives<FolderListing>() },
  pickFolder: { args: z.strictObject({ title: z.string(), start: z.string() }), ...gives<string | null>() },
  load: { args: folders, ...gives<DiskFile[]>() },
  scan: { args: folders, ...gives<Record<string, string>>() },
  read: { args: z.strictObject({ paths: z.array(place) }), ...gives<(DiskFile | null)[]>() },
  write: {
    args: z.strictObject({ writes }),
    ...gives<WriteResult>(),
  },
  recover: { args: none, ...gives<Recovered>() },
  backUp: {
    args: z.strictObject({ changes: z.record(z.string().regex(/^[\w-]{1,80}$/), backupSchema.nullable()) }),
    ...gives<null>(),
  },
  exportProject: {
    args: z.strictObject({
      request: exportRequestSchema,
      unsaved: z.record(place, z.string().nullable()).optional(),
    }),
    ...gives<ExportResult[]>(),
  },
  listImages: { args: none, ...gives<string[]>() },
  /** Gives a `data:` address. */
  readImage: { args: z.strictObject({ path: place }), ...gives<string>() },
  setUnsaved: { args: z.strictObject({ unsaved: z.boolean() }), ...gives<null>() },
  closeWindow: { args: none, ...gives<null>() },
  ...importCalls,
  ...pictureCalls,
  ...linkCalls,
  ...reviewCalls,
};

export type CallName = keyof typeof calls;
export type ArgsOf<Name extends CallName> = z.infer<(typeof calls)[Name]['args']>;
export type ResultOf<Name extends CallName> = Exclude<(typeof calls)[Name]['result'], undefined>;
export type Handlers = HandlersOf<typeof calls>;

export type HostEvent =
  /** Null paths mean that anything may have changed. */
  | { type: 'files-changed'; paths: string[] | null }
  | { type: 'command'; id: CommandId }
  | { type: 'open-project'; folder: string }
  | { type: 'close-requested' }
  | { type: 'connection'; connected: boolean };

/** What the preload script, or the browser's stand-in for it, gives the window. */
export interface Bridge {
  call(name: CallName, args: unknown): Promise<Reply>;
  listen(listener: (event: HostEvent) => void): void;
}
