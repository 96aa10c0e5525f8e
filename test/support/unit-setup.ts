import fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeTemporaryFolders, temporaryFolder } from './projects';

fc.configureGlobal({ seed: 20_241_231 });
process.env.LOREWRIGHT_DATA_DIR = temporaryFolder();
afterAll(removeTemporaryFolders);
