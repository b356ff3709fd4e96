import { problem } from '../../diagnostics/diagnostic.ts';
import type { Field } from '../../formats/spec.ts';
import { columnName } from '../../rules/names.ts';
import type { Expr } from '../../rules/tree.ts';
import { isFilledDown } from './cells.ts';
import type { Formulas } from './formulas.ts';
import type { Outline, SourceEntry } from './outline.ts';
import { aliasesOf, reference } from './sources.ts';

/** A pair of table and column cells that names a column of the mapping's sources. */
export interface Mention {
  readonly layer: Field;
  readonly table: Field;
  readonly column: Field;
  /** The source, where the section has already settled it. */
  readonly source?: SourceEntry;
  /** The cell may name several columns: those that a formula beside it uses, or those to group by. */
  readonly several?: boolean;
}

export interface Listed {
  readonly source: SourceEntry | undefined;
  /** A virtual column is read only when asked for, since its formula needs every listing to be in. */
  value(): Expr | undefined;
  /** Each column of a cell that names several. */
  readonly all?: readonly Listed[];
}

/** Lists all the mentioned columns before any formula is read, so that the order of the rows does not count. */
export function listColumns(
  mentions: readonly Mention[],
  formulas: Formulas,
  outline: Outline,
  listed: Map<Field, Listed>,
): void {
  const { sources } = formulas;

  const namesIn = ({ column, several }: Mention): string[] => {
    const whole = columnName(column.text);
    const isOne = !several || whole !== column.text || !/[,;\n]/.test(whole) || sources.having(whole).length > 0;
    return isOne ? [whole] : whole.split(/[,;\n]/).flatMap((part) => (part.trim() ? [columnName(part.trim())] : []));
  };

  const list = (mention: Mention, choose: (name: string) => SourceEntry | undefined): void => {
    if (mention.column.text === '*') {
      outline.report(problem('column-star', mention.column.place, {}));
      return;
    }
    const all = namesIn(mention).map((name): Listed => {
      if (formulas.isVirtual(name)) return { source: undefined, value: () => formulas.virtual(name) };
      const source = choose(name);
      const column = source && sources.list(source, name, mention.column);
      return { source, value: () => source && column && reference(source, column) };
    });
    const last = all.at(-1);
    if (last) listed.set(mention.column, all.length === 1 ? last : { ...last, all });
  };

  const implied = ({ layer, table, column }: Mention, name: string): SourceEntry | undefined => {
    const having = sources.having(name);
    if (having.length > 1) {
      const place = { ...table.place, ...(column.place.row === undefined ? {} : { row: column.place.row }) };
      outline.report(problem('column-ambiguous', place, { name, sources: aliasesOf(having) }));
      return undefined;
    }
    return table.text === '' ? (having[0] ?? outline.primary) : sources.inCell(table, layer);
  };

  const isExplicit = ({ table, column, source }: Mention): boolean =>
    source !== undefined || (table.text !== '' && !isFilledDown(table, column));
  const filled = mentions.filter(({ column }) => column.text !== '');
  for (const mention of filled.filter(isExplicit))
    list(mention, () => mention.source ?? sources.inCell(mention.table, mention.layer));
  for (const mention of filled.filter((each) => !isExplicit(each))) list(mention, (name) => implied(mention, name));
}
