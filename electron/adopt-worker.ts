import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../shared/host/reply';
import { adoptGame, type AdoptRequest } from '../shared/node/adopt-game';

parentPort?.postMessage(await replyTo(() => adoptGame(workerData as AdoptRequest)));
