import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../shared/host/reply';
import { adoptGame, type AdoptRequest } from '../shared/node/adopt-game';
import { runExportJob, type ExportJob } from '../shared/node/export-job';

export type WorkerJob = { exporting: ExportJob } | { adopting: AdoptRequest };

const job = workerData as WorkerJob;
parentPort?.postMessage(
  await replyTo(() => ('exporting' in job ? runExportJob(job.exporting) : adoptGame(job.adopting))),
);
