#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UsageError } from '../diagnostics/usage-error.ts';
import { program } from './program.ts';

// A reader such as `head` may close the pipe before the report ends.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
  if (isExpected) console.error(`hovedflow: ${error.message}`);
  else if (process.env.HOVEDFLOW_DEBUG) console.error(error);
  else if (!(error instanceof CommanderError)) {
    console.error(`hovedflow: internal fault: ${String(error)}. Set HOVEDFLOW_DEBUG=1 for the details to report.`);
  }
}
