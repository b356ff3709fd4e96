import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { answers } from '../../language/keywords.ts';
import type { Language } from '../../language/language.ts';
import { nameKey } from '../../language/text.ts';
import { type Field, makeRow, type Row } from '../spec.ts';
import { flag, isPlaceholder } from './cells.ts';
import type { Side } from './label.ts';
import type { Pairing } from './pairing.ts';
import { sqlTypeOf } from './types.ts';

interface Declaration {
  readonly pairing: Pairing;
  readonly table: string;
  readonly column: string;
  dataType: string;
  description: string;
  required: boolean;
  sensitive: boolean;
}

function isRequired({ nullable, required }: Pairing['cells']): boolean {
  return /^not null$/i.test(nullable.text) || flag(nullable.text) === false || flag(required.text) === true;
}

/** Teams write a class, such as "PII" or "High", as often as a yes. Anything but a no is taken as a yes. */
function isSensitive({ sensitive }: Pairing['cells']): boolean {
  return !isPlaceholder(sensitive.text) && flag(sensitive.text) !== false;
}

/** One row of Tabeller for each column that the workbook says something about. */
export function declarations(
  pairings: readonly Pairing[],
  layerOf: (table: string) => string,
  language: Language,
  report: Report,
): Row<'tables'>[] {
  const declared = new Map<string, Declaration>();
  const unknownTypes = new Map<string, Field>();

  const typeOf = ({ cells }: Pairing, side: Side): string => {
    const written = cells[`${side}Type`];
    if (isPlaceholder(written.text)) return '';
    const type = sqlTypeOf(written, cells[`${side}Length`].text, cells[`${side}Scale`].text);
    if (type === undefined && !unknownTypes.has(nameKey(written.text)))
      unknownTypes.set(nameKey(written.text), written);
    return type ?? '';
  };

  const declare = (pairing: Pairing, side: Side, column: string): void => {
    const { table, columns } = pairing[side];
    const key = nameKey(`${table}\n${column}`);
    const blank = { dataType: '', description: '', required: false, sensitive: false };
    const entry = declared.get(key) ?? { pairing, table, column, ...blank };
    declared.set(key, entry);
    entry.sensitive ||= isSensitive(pairing.cells);
    if (columns.length > 1) return;
    const type = typeOf(pairing, side);
    if (type !== '' && entry.dataType !== '' && type !== entry.dataType) {
      const names = { column: `${table}.${column}`, type, kept: entry.dataType };
      report(problem('import-type-conflict', pairing.cells[`${side}Type`].place, names));
    }
    entry.dataType ||= type;
    entry.description ||= pairing.cells[`${side}Description`].text;
    entry.required ||= side === 'destination' && isRequired(pairing.cells);
  };

  // A table that is both filled and read has the types that it is filled with.
  for (const side of ['destination', 'source'] as const) {
    for (const pairing of pairings) for (const column of pairing[side].columns) declare(pairing, side, column);
  }
  const [first] = unknownTypes.values();
  const types = [...unknownTypes.values()].map(({ text }) => text).join(', ');
  if (first !== undefined) report(problem('import-types-unused', first.place, { types }));

  const yes = (holds: boolean): string => (holds ? answers.spell('yes', language) : '');
  const order = new Map(
    [...new Set([...declared.values()].map(({ table }) => nameKey(table)))].map((key, at) => [key, at]),
  );
  const position = ({ table }: Declaration): number => order.get(nameKey(table)) ?? 0;
  return [...declared.values()]
    .filter((entry) => entry.dataType !== '' || entry.description !== '' || entry.required || entry.sensitive)
    .sort((a, b) => position(a) - position(b))
    .map(({ pairing, required, sensitive, ...texts }) => {
      const flags = { required: yes(required), sensitive: yes(sensitive) };
      return makeRow('tables', pairing.place, { ...texts, ...flags, layer: layerOf(texts.table) });
    });
}
