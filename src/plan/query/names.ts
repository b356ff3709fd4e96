import { nameKey } from '../../language/text.ts';

/** Hands out names that differ by more than letter case. */
export class Names {
  private readonly uses = new Map<string, number>();

  reserve(name: string): void {
    if (!this.uses.has(nameKey(name))) this.uses.set(nameKey(name), 1);
  }

  take(wanted: string): string {
    const uses = this.uses.get(nameKey(wanted)) ?? 0;
    this.uses.set(nameKey(wanted), uses + 1);
    return uses === 0 ? wanted : this.take(`${wanted}_${uses + 1}`);
  }
}
