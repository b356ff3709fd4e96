import { type Details, problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Span } from '../../diagnostics/place.ts';
import type { Field } from '../../formats/spec.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { checkFormula, type DeclaredFunctions, type Scope } from '../../rules/check.ts';
import { joinName } from '../../rules/names.ts';
import { parseFormula } from '../../rules/parse.ts';
import type { Expr, Formula } from '../../rules/tree.ts';
import { children, stageOf } from '../../rules/walk.ts';
import type { VirtualColumn } from '../mapping.ts';
import type { SourceEntry } from './outline.ts';
import { aliasesOf, namesOf, namesTable, reference, type Sources } from './sources.ts';

export const maxVirtualDepth = 100;

export interface VirtualDefinition {
  readonly name: string;
  readonly field: Field;
  /** Reads the defining row, when the column is first needed. */
  read(): Omit<VirtualColumn, 'name' | 'stage'>;
}

/** The source that a formula's row names. A bare name that several sources have means its column. */
export interface Home {
  readonly source: SourceEntry | undefined;
  /** The formula is one side of a join. */
  readonly isSide?: boolean;
}

export function parseCell(field: Field, report: Report): Formula | undefined {
  const parsed = parseFormula(field);
  if ('formula' in parsed) return parsed.formula;
  report(parsed.problem);
  return undefined;
}

/** Binds the names in one mapping's formulas to its sources' columns and its virtual columns. */
export class Formulas {
  readonly sources: Sources;
  readonly functions: DeclaredFunctions;
  /** By `nameKey`, each after those that it uses. */
  readonly virtuals = new Map<string, VirtualColumn>();
  readonly #definitions = new Map<string, VirtualDefinition>();
  readonly #used = new Set<string>();
  readonly #depths = new Map<string, number>();
  /** The virtual columns being read, each with the depth of the deepest one that it has used so far. */
  readonly #reading: { readonly key: string; deepest: number }[] = [];
  readonly #report: Report;

  constructor(sources: Sources, functions: DeclaredFunctions, report: Report) {
    this.sources = sources;
    this.functions = functions;
    this.#report = report;
  }

  define(definition: VirtualDefinition): void {
    const { name, field } = definition;
    if (this.isVirtual(name)) this.#report(problem('virtual-shadows', field.place, { name }));
    else this.#definitions.set(nameKey(name), definition);
  }

  isVirtual(name: string): boolean {
    return this.#definitions.size > 0 && this.#definitions.has(nameKey(name));
  }

  /** Reads the virtual columns that nothing has used, once all real columns are known. */
  finish(): void {
    for (const { name, field } of this.#definitions.values()) {
      this.#column(nameKey(name));
      if (this.sources.having(name).length > 0) this.#report(problem('virtual-shadows', field.place, { name }));
    }
    for (const [key, { name, field }] of this.#definitions) {
      const isSound = this.virtuals.get(key)?.rule.expr !== undefined && this.sources.having(name).length === 0;
      if (isSound && !this.#used.has(key)) this.#report(problem('virtual-unused', field.place, { name }));
    }
  }

  /** A #table.column# reference lists its column, as a row would, for formulas above it too. */
  listReferences(field: Field): void {
    const quiet: Report = () => {};
    const formula = field.text.includes('#') ? parseCell(field, quiet) : undefined;
    const pending = formula ? [formula] : [];
    for (const node of pending) {
      for (const child of children(node)) pending.push(child);
      if (node.kind !== 'name' || field.text[node.span.start] !== '#') continue;
      const name = node.parts.at(-1) ?? '';
      const source = node.parts.length > 1 && this.sources.named(node.parts.slice(0, -1), field.place, {}, quiet);
      if (source && !this.isVirtual(name)) this.sources.list(source, name, field, quiet);
    }
  }

  virtual(name: string): Expr | undefined {
    const key = nameKey(name);
    this.#used.add(key);
    const column = this.#column(key);
    const user = this.#reading.at(-1);
    if (user !== undefined) user.deepest = Math.max(user.deepest, this.#depths.get(key) ?? 0);
    const type = column?.rule.expr?.type;
    return column && type && { kind: 'virtual', name: column.name, stage: column.stage, type };
  }

  #column(key: string): VirtualColumn | undefined {
    const definition = this.#definitions.get(key);
    return this.virtuals.get(key) ?? (definition && this.#readVirtual(key, definition));
  }

  #readVirtual(key: string, { name, field, read }: VirtualDefinition): VirtualColumn | undefined {
    const tooDeep = problem('virtual-too-deep', field.place, { limit: maxVirtualDepth });
    const isCycle = this.#reading.some((open) => open.key === key);
    if (isCycle || this.#reading.length >= maxVirtualDepth) {
      this.#report(isCycle ? problem('virtual-cycle', field.place, { name }) : tooDeep);
      return undefined;
    }
    const reading = { key, deepest: 0 };
    this.#reading.push(reading);
    const column = read();
    this.#reading.pop();
    if (reading.deepest === maxVirtualDepth) this.#report(tooDeep);
    this.#depths.set(key, reading.deepest + 1);
    this.virtuals.set(key, { ...column, name, stage: column.rule.expr ? stageOf(column.rule.expr) : 'row' });
    return this.virtuals.get(key);
  }

  check(
    formula: Formula,
    field: Field,
    want: 'value' | 'condition',
    home?: Home,
    report = this.#report,
  ): Expr | undefined {
    return checkFormula(formula, field, this.scope(field, home, report), want, report);
  }

  scope(field: Field, home: Home | undefined, report: Report): Scope {
    return {
      functions: this.functions,
      resolve: (parts, span) => this.#resolve(parts, field, span, home, report),
    };
  }

  read(field: Field, want: 'value' | 'condition', home?: Home): Expr | undefined {
    const formula = parseCell(field, this.#report);
    return formula && this.check(formula, field, want, home);
  }

  /** Where a table is read twice, its name on one side of a join means that side's source. */
  #qualified(
    table: readonly string[],
    field: Field,
    details: Details,
    home: Home | undefined,
    report: Report,
  ): SourceEntry | undefined {
    const { sources } = this;
    const preferred = home?.source;
    const isOwn = preferred !== undefined && table.length > 1 && namesTable(table, preferred.table.name);
    if (isOwn && home?.isSide) return preferred;
    const source = sources.named(table, field.place, details, report);
    if (!isOwn || source === undefined || source === preferred) return source;
    const aliases = aliasesOf([source, preferred]);
    report(problem('source-ambiguous', field.place, { name: joinName(table), aliases }, details));
    return undefined;
  }

  #resolve(
    parts: readonly string[],
    field: Field,
    span: Span,
    home: Home | undefined,
    report: Report,
  ): Expr | undefined {
    const { sources } = this;
    const preferred = home?.source;
    const name = parts.at(-1) ?? '';
    const details = { excerpt: { text: field.text, span } };
    let candidates = sources.all;
    if (parts.length > 1) {
      const source = this.#qualified(parts.slice(0, -1), field, details, home, report);
      if (source === undefined) return undefined;
      if (field.text[span.start] === '#' || source.table.kind !== 'source') {
        const isVirtual = this.isVirtual(name) && !this.#reading.some((open) => open.key === nameKey(name));
        if (isVirtual && !sources.known(source, name)) return this.virtual(name);
        const column = sources.list(source, name, field, (found) => report({ ...found, ...details }));
        return column && reference(source, column);
      }
      candidates = [source];
    } else if (this.isVirtual(name)) return this.virtual(name);
    else if (preferred !== undefined && sources.known(preferred, name)) candidates = [preferred];

    const having = candidates.filter((candidate) => sources.known(candidate, name));
    const [source] = having;
    const column = source && sources.known(source, name);
    if (source && column && having.length === 1) return reference(source, column);
    if (source) report(problem('column-ambiguous', field.place, { name, sources: aliasesOf(having) }, details));
    else {
      const known = [...candidates.flatMap((each) => sources.knownColumns(each)), ...this.#definitions.values()];
      const suggestion = nearest(name, namesOf(known));
      report(problem('column-unknown', field.place, { name }, { ...details, suggestion }));
    }
    return undefined;
  }
}
