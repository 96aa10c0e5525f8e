import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../shared/host/reply';
import { runExportJob, type ExportJob } from '../shared/node/export-job';

parentPort?.postMessage(await replyTo(() => runExportJob(workerData as ExportJob)));
