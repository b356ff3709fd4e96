import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Queue, type ReadFile, work } from './read-queue.ts';

/** What earlier calls read, by file. `stamp` changes whenever the file does. */
export type ReadCache = Map<string, ReadFile & { readonly stamp: string }>;

/** A thread takes about as long to start as this much takes to read. */
const bytesPerThread = 400_000;
const mostThreads = 4;

function readAll(files: readonly string[], base: string, bytes: number): Promise<ReadFile[]> {
  const queue: Queue = { files, base, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const threads = Math.min(availableParallelism(), mostThreads, files.length, Math.ceil(bytes / bytesPerThread));
  const start = (): Worker => new Worker(new URL('./read-worker.js', import.meta.url), { workerData: queue });
  const workers = Array.from({ length: Math.max(0, threads - 1) }, start);
  const all: ReadFile[] = [];
  return new Promise<ReadFile[]>((done, fail) => {
    const deliver = (read: ReadFile): void => {
      if (all.push(read) === files.length) done(all);
    };
    for (const worker of workers) worker.on('message', deliver).on('error', fail);
    if (files.length === 0) done(all);
    else work(queue, deliver).catch(fail);
  }).finally(() => {
    for (const worker of workers) void worker.terminate();
  });
}

/** Reads the files that the cache does not hold as they are now, on several cores where that pays. */
export async function readFiles(files: readonly string[], base: string, cache: ReadCache): Promise<ReadFile[]> {
  const stamps = new Map<string, string>();
  let bytes = 0;
  for (const file of files) {
    const stats = statSync(resolve(base, file), { bigint: true, throwIfNoEntry: false });
    const stamp = [stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join();
    if (cache.get(file)?.stamp === stamp && cache.get(file)?.content) continue;
    stamps.set(file, stamp);
    bytes += Number(stats?.size ?? 0);
  }
  for (const read of await readAll([...stamps.keys()], base, bytes)) {
    cache.set(read.file, { ...read, stamp: stamps.get(read.file) ?? '' });
  }
  return files.flatMap((file) => cache.get(file) ?? []);
}
