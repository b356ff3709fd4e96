// Times a command, and on Linux samples the memory of all its processes together.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../dist/bin/main.js', import.meta.url));

function kilobytesOf(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + kilobytesOf(child), own);
  } catch {
    // The process has ended, or this is not Linux.
    return 0;
  }
}

async function measureOnce(command, args, { cwd, env, exit = 0 }) {
  const start = performance.now();
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  let [peak, output] = [0, ''];
  const sampler = setInterval(() => {
    peak = Math.max(peak, kilobytesOf(child.pid));
  }, 25);
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-2000);
    });
  }
  const [code] = await once(child, 'close').finally(() => clearInterval(sampler));
  if (code !== exit) throw new Error(`${args.join(' ')} ended with ${code}:\n${output}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: peak / 1024 };
}

/** The run of median time. `before` runs ahead of each, outside the clock. */
export async function measure(command, args, { runs = 3, before, ...options }) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    before?.();
    results.push(await measureOnce(command, args, options));
  }
  return results.sort((a, b) => a.seconds - b.seconds)[(runs - 1) >> 1];
}

export function hovedflow(args, options) {
  return measure(process.execPath, [cli, ...args], options);
}

export function shown(result) {
  if (result === undefined) return '–';
  const { seconds, megabytes } = result;
  return `${seconds.toFixed(seconds < 10 ? 2 : 1)} s${megabytes > 0 ? `, ${Math.round(megabytes)} MB` : ''}`;
}

export function table(headers, rows) {
  return [headers, headers.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
