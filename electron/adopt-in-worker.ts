import { once } from 'node:events';
import { resultOf, type Reply } from '../shared/host/reply';
import type { AdoptRequest } from '../shared/node/adopt-game';
import type { AdoptedGame } from '../shared/tools/adopt/adoption';
import startWorker from './adopt-worker?nodeWorker';

/** Adopting parses every file of a game, which on the main thread would freeze the window. */
export async function adoptInWorker(request: AdoptRequest): Promise<AdoptedGame> {
  const [reply] = (await once(startWorker({ workerData: request }), 'message')) as [Reply];
  return resultOf(reply) as AdoptedGame;
}
