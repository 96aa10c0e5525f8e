import { z } from '../../../schemas/base/zod';

export const exportRequestSchema = z.strictObject({
  /** The names of saved targets. Without any: the plain export if `out` is given, else every target. */
  targets: z.array(z.string()).optional(),
  /** A folder that the user named, which replaces a target's own. */
  out: z.string().min(1).optional(),
  /** These two are for the plain export. A target has its own. */
  format: z.enum(['json', 'yaml']).optional(),
  undoRemaps: z.boolean().optional(),
  /** The user's say-so for targets whose folder is outside the project: those folders, or true for any. */
  allowOutside: z.union([z.literal(true), z.array(z.string())]).optional(),
  /** A check writes nothing, and says what would change. */
  mode: z.enum(['write', 'check']),
});

export type ExportRequest = z.infer<typeof exportRequestSchema>;

export interface ExportResult {
  /** Null for the plain export. */
  target: string | null;
  out: string;
  files: { name: string; change: 'added' | 'changed' | 'unchanged' | 'removed' }[];
  /** Files in the way that no export wrote. They stop a write. */
  foreign: string[];
  /** Whether the folder came from project.json and lies outside the project. Until allowed, it is not even read. */
  outside: boolean;
}
