import loadHighs from 'highs';
import binary from 'highs/runtime?url';
import { jobs, type JobMessage, type JobName, type Jobs } from '../../shared/game/jobs';
import { messageOf } from '../../shared/base/failure';

const PROGRESS_EVERY_MS = 100;

const loading = loadHighs({ locateFile: () => binary });

async function run<Name extends JobName>(name: Name, input: Jobs[Name]['input']): Promise<void> {
  const send = (message: JobMessage<Name>): void => postMessage(message);
  let sentAt = -Infinity;
  try {
    const result = jobs[name](await loading, input, (progress) => {
      if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
      sentAt = performance.now();
      send({ type: 'progress', progress });
    });
    send({ type: 'done', result });
  } catch (error) {
    send({ type: 'failed', message: messageOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<{ name: JobName; input: Jobs[JobName]['input'] }>) => {
  void run(data.name, data.input);
});
