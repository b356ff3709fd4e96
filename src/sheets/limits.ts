import { type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import type { Localized } from '../language/language.ts';

/** For one file. */
export const limits = {
  megabytes: { most: 50, da: 'MB', en: 'MB' },
  unpackedMegabytes: { most: 50, da: 'MB udpakket', en: 'MB when unpacked' },
  rows: { most: 250_000, da: 'rækker', en: 'rows' },
  cells: { most: 1_500_000, da: 'celler', en: 'cells' },
} as const satisfies Record<string, Localized & { most: number }>;

/** Ends the reading of a file. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.code);
    this.diagnostic = diagnostic;
  }
}

/** Counts what a file uses of a limit, and refuses it as soon as that is too much. */
export function meter(file: string, limit: keyof typeof limits): (amount: number) => void {
  const { most, da, en } = limits[limit];
  let used = 0;
  return (amount) => {
    used += amount;
    if (used > most) throw new Refusal(problem('sheet-too-large', { file }, { most, unit: { da, en } }));
  };
}

export function megabytes(bytes: number): number {
  return bytes / 2 ** 20;
}
