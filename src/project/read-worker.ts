import { parentPort, workerData } from 'node:worker_threads';
import { work } from './read-queue.ts';

await work(workerData, (read) => parentPort?.postMessage(read));
