import type { Difference } from '../database/deploy.ts';
import type { EditedLine } from '../database/edits.ts';
import { oneLine } from '../diagnostics/format.ts';
import type { Effect } from '../plan/deploy/differences.ts';
import { counted, paint, printJson, progress } from './report.ts';

const colours = { stop: 'red', change: 'yellow', note: 'cyan' } as const;
const shownLines = 40;

function editText(lines: readonly EditedLine[]): string[] {
  if (lines.length === 0) return ['Its statements are as generated, but not its parameters or options.'];
  const shown = lines.slice(0, shownLines).map(({ side, line, text = '(may hold sensitive values)' }) => {
    const [sign, colour] = side === 'generated' ? (['-', 'red'] as const) : (['+', 'green'] as const);
    return paint(colour, `${sign} ${String(line).padStart(4)}  ${oneLine(text)}`);
  });
  const rest = lines.length - shown.length;
  return rest === 0 ? shown : [...shown, `… and ${rest} more; --format json has all.`];
}

function textOf({ effect, object, column, message, lines }: Difference, isDone: boolean): string {
  const label = isDone && effect === 'change' ? 'fixed' : effect;
  const name = oneLine(column === undefined ? object : `${object}.${column}`);
  const own = `${paint(colours[effect], label.padEnd(6))}  ${paint('bold', name)}: ${oneLine(message)}`;
  return [own, ...(lines === undefined ? [] : editText(lines))].join('\n        ');
}

export function countOf(differences: readonly Difference[], effect: Effect): number {
  return differences.filter((difference) => difference.effect === effect).length;
}

export const changesText = (count: number): string => counted(count, ['change', 'changes']);
export const causesText = (count: number): string => counted(count, ['cause', 'causes']);

interface Report {
  readonly ok: boolean;
  readonly summary: string;
  readonly format: string | undefined;
  /** The changes have been made. */
  readonly isDone?: boolean;
}

/** Prints the report, and gives the exit code. */
export function reportDifferences(
  differences: readonly Difference[],
  { ok, summary, format, isDone = false }: Report,
): number {
  progress('');
  if (format === 'json') printJson({ ok, differences });
  else {
    if (differences.length > 0) console.log(differences.map((one) => textOf(one, isDone)).join('\n'));
    // On stderr, so that a database without differences gives no output to a pipe.
    console.error(summary);
  }
  return ok ? 0 : 1;
}
