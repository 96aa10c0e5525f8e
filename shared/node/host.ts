import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import pLimit from 'p-limit';
import { z } from '../../schemas/base/zod';
import { Failure } from '../base/failure';
import { calls, type CallName, type Handlers, type HostEvent } from '../host/calls';
import type { CommandId } from '../host/commands';
import { replyTo, type Reply } from '../host/reply';
import { runExportJob } from './export-job';
import type { adoptGame } from './adopt-game';
import { Backups } from './backups';
import { listImages, readImage } from './images';
import { importHandlers } from './import-handlers';
import { expandHome } from './inside';
import { pictureHandlers } from './pictures';
import { linkHandlers } from './link-handlers';
import { ProjectSession } from './project-session';
import { reviewHandlers } from './review-handlers';
import { startProject } from './new-project';
import { editableRoot, isProject, listFolders } from './projects';
import { projectDataFolder, recentProjects } from './user-data';

export interface HostOptions {
  dataFolder: string;
  sampleFolder: string;
  initialProject: string | null;
  /** The menu command that a window is being opened for. */
  initialCommand?: CommandId;
  /** Lets a host do the work off its own thread. */
  runExport?: typeof runExportJob;
  runAdoption?: typeof adoptGame;
}

/** The calls that only a native window can answer. */
export type Desktop = Pick<Handlers, 'pickFolder' | 'setUnsaved' | 'closeWindow'>;

export interface HostWindow {
  call(name: unknown, args: unknown): Promise<Reply>;
  close(): Promise<void>;
}

const BROWSER: Desktop = { pickFolder: () => null, setUnsaved: () => null, closeWindow: () => null };

function answer(handlers: Handlers, name: unknown, args: unknown): unknown {
  if (typeof name !== 'string' || !Object.hasOwn(calls, name))
    throw new Failure('The host has no such call.');
  const parsed = calls[name as CallName].args.safeParse(args);
  if (!parsed.success)
    throw new Failure(`The arguments of ${name} are wrong. ${z.prettifyError(parsed.error)}`);
  return (handlers[name as CallName] as (args: unknown) => unknown)(parsed.data);
}

/** The one set of handlers behind both the desktop app and the browser server. */
export class Host {
  /** Opening, closing and backing up take turns, so that a reloaded window finds what it just left. */
  readonly #turns = pLimit(1);
  readonly #sessions = new Map<string, ProjectSession>();

  constructor(private readonly options: HostOptions) {}

  connect(windowId: string, send: (event: HostEvent) => void, desktop?: Desktop): HostWindow {
    const {
      dataFolder,
      sampleFolder,
      initialProject,
      initialCommand,
      runExport = runExportJob,
      runAdoption,
    } = this.options;
    const session = (): ProjectSession => {
      const open = this.#sessions.get(windowId);
      if (!open) throw new Failure('No project is open.');
      return open;
    };
    const leave = async (): Promise<void> => {
      await this.#sessions.get(windowId)?.close();
      this.#sessions.delete(windowId);
    };
    const handlers: Handlers = {
      ...(desktop ?? BROWSER),
      ...importHandlers(() => session().root),
      ...pictureHandlers(() => session().root),
      ...linkHandlers(session),
      ...reviewHandlers(() => session().root),
      async info() {
        const recent = (await recentProjects(dataFolder)).filter(({ root }) => isProject(root));
        return {
          desktop: desktop !== undefined,
          initialProject,
          initialCommand,
          recent,
          home: homedir(),
          separator: sep,
        };
      },
      checkProject: ({ folder }) => ({ root: editableRoot(expandHome(folder)) }),
      openProject: ({ folder, rejoining }) =>
        this.#turns(async () => {
          const root = editableRoot(expandHome(folder));
          const isOpenHere = (id: string): boolean => this.#sessions.get(id)?.root === root;
          const backups = new Backups(projectDataFolder(dataFolder, root, 'recovery'), windowId, isOpenHere);
          const opened = new ProjectSession(root, backups, dataFolder, (paths) =>
            send({ type: 'files-changed', paths }),
          );
          await leave();
          this.#sessions.set(windowId, opened);
          if (rejoining) await backups.reclaim();
          return { root, exportFolder: await opened.remember() };
        }),
      createProject: async ({ folder, name, sample }) => ({
        root: await startProject(resolve(expandHome(folder)), name, sample ? sampleFolder : undefined),
      }),
      async adoptGame({ game, ...request }) {
        const run = runAdoption ?? (await import('./adopt-game')).adoptGame;
        return run({ ...request, game: expandHome(game) });
      },
      listFolders: ({ folder }) => listFolders(expandHome(folder)),
      // Starting to watch takes as long as loading, so it waits for the scan that follows every opening.
      load: ({ folders }) => session().port.load(folders),
      async scan({ folders }) {
        const open = session();
        await open.watch(folders);
        return open.port.scan(folders);
      },
      read: ({ paths }) => session().port.read(paths),
      write: ({ writes }) => session().port.write(writes),
      recover: () => this.#turns(() => session().backups.recover()),
      backUp: ({ changes }) => this.#turns(() => session().backups.backUp(changes)).then(() => null),
      async exportProject({ request, unsaved }) {
        const out = request.out && resolve(session().root, expandHome(request.out));
        const results = await runExport({ root: session().root, request: { ...request, out }, unsaved });
        if (request.mode === 'write') await session().remember(out);
        return results;
      },
      listImages: () => listImages(session().root),
      readImage: ({ path }) => readImage(session().root, path),
    };
    return {
      call: (name, args) => replyTo(() => answer(handlers, name, args)),
      close: () => this.#turns(leave),
    };
  }
}
