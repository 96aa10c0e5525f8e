import envPaths from 'env-paths';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from '../../schemas/base/zod';
import { printFile } from '../base/json/edit';
import { sha256 } from './read-files';
import { writeWhole } from './staging';

/** One folder for the desktop app and the browser host, so that work left in one comes back in the other. */
export function defaultDataFolder(): string {
  return process.env.LOREWRIGHT_DATA_DIR || envPaths('lorewright', { suffix: '' }).data;
}

export function projectDataFolder(dataFolder: string, root: string, purpose: 'recovery' | 'consent'): string {
  return join(dataFolder, purpose, sha256(root).slice(0, 24));
}

export async function writeJson(path: string, value: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeWhole(path, printFile(value));
}

/** Undefined for a file that is absent or is not what the schema describes. */
export async function readJsonFile<Value>(
  path: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch {
    return undefined;
  }
}

const recentSchema = z.array(
  z.object({ root: z.string(), name: z.string(), exportFolder: z.string().optional() }),
);
type Recent = z.infer<typeof recentSchema>[number];
const MOST_RECENT = 12;

export async function recentProjects(dataFolder: string): Promise<Recent[]> {
  return (await readJsonFile(join(dataFolder, 'recent.json'), recentSchema)) ?? [];
}

/** Puts a project first in the list. The list is a convenience, so failing to write it is no error. */
export async function rememberProject(dataFolder: string, project: Recent): Promise<Recent> {
  const recent = await recentProjects(dataFolder);
  const entry = { ...recent.find(({ root }) => root === project.root), ...project };
  const others = recent.filter(({ root }) => root !== project.root);
  await writeJson(join(dataFolder, 'recent.json'), [entry, ...others].slice(0, MOST_RECENT)).catch(
    () => undefined,
  );
  return entry;
}
