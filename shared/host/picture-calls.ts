import { z } from '../../schemas/base/zod';
import { gives } from './call';

/** Paths here start from the project's folder, and may lead anywhere in the game's. */
export const pictureCalls = {
  /** Gives a `data:` address. */
  readPicture: { args: z.strictObject({ file: z.string() }), ...gives<string>() },
  /** Gives, for each file, why it cannot be shown, or null. */
  checkPictures: { args: z.strictObject({ files: z.array(z.string()) }), ...gives<(string | null)[]>() },
  /** Gives the pictures under a folder, named from it. */
  listPictures: { args: z.strictObject({ from: z.string() }), ...gives<string[]>() },
  /** Gives the folder from which the paths lead to pictures, if there is one. */
  findPictures: { args: z.strictObject({ paths: z.array(z.string()) }), ...gives<string | null>() },
};
