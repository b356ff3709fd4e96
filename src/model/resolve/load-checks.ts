import { problem } from '../../diagnostics/diagnostic.ts';
import { type Role, roles } from '../../language/keywords.ts';
import { nameKey } from '../../language/text.ts';
import { isNumeric, lengthOf, type SqlType, typeKinds } from '../../rules/sql-type.ts';
import { keyBytes, printType } from '../../rules/types.ts';
import { stageOf } from '../../rules/walk.ts';
import { validityType } from '../table.ts';
import { printTableName } from '../table-name.ts';
import type { Body } from './body.ts';
import { spelled, terms } from './cells.ts';
import type { Filled } from './columns.ts';
import type { ColumnEntry, TableEntry } from './registry.ts';
import { rolePlace } from './roles.ts';

/** SQL Server's, for a table and for a nonclustered index. */
const limits = { columns: 1024, keyColumns: 32, keyBytes: 1700 };

const isDay = ({ name }: SqlType): boolean => typeKinds[name] === 'date' || typeKinds[name] === 'datetime';
const isComparable = ({ name }: SqlType): boolean => !['xml', 'text', 'ntext', 'image'].includes(name);

/** A role marked `typed` means something else for each kind of value, so its column's type must be known. */
const roleTypes: Readonly<Record<Role, { typed: boolean; accepts(type: SqlType): boolean }>> = {
  key: { typed: false, accepts: isComparable },
  slice: { typed: false, accepts: isComparable },
  overwrite: { typed: false, accepts: () => true },
  surrogateKey: { typed: true, accepts: ({ name }) => typeKinds[name] === 'integer' && name !== 'tinyint' },
  period: {
    typed: true,
    accepts: (type) =>
      isDay(type) || isNumeric(typeKinds[type.name]) || (typeKinds[type.name] === 'text' && isComparable(type)),
  },
  watermark: {
    typed: true,
    accepts: (type) =>
      isDay(type) || isNumeric(typeKinds[type.name]) || (typeKinds[type.name] === 'binary' && lengthOf(type) === 8),
  },
  deleted: { typed: true, accepts: ({ name }) => name === 'bit' },
  validFrom: { typed: true, accepts: isDay },
};

/** What a stored load needs of its destination, asked once the types are settled. */
export function checkLoad(body: Body, table: TableEntry): void {
  const { context, filled, sections } = body;
  const { outline, report } = context;
  const { load } = sections;
  const { place } = outline.spec.overview.name;
  const name = printTableName(table.name);

  for (const each of filled) {
    const column = table.columns.get(nameKey(each.column.name));
    if (column !== undefined) checkColumn(each, column, body);
  }
  const names = new Set(filled.map(({ column }) => nameKey(column.name)));
  for (const [key, column] of table.columns) {
    if (names.has(key) || column.generated) continue;
    if (column.required) report(problem('required-never-filled', place, { name: column.name, table: name }));
    else if (column.declared && !column.type && !column.typeFrom && !column.faulty) {
      report(problem('type-needed', column.place, { name: column.name, what: terms.creation }));
    }
  }

  // A keyed load's work table has columns of its own beside the delivered ones.
  const room = limits.columns - (load.key.length > 0 && filled.length === table.columns.size ? 1 : 0);
  if (table.columns.size > room)
    report(problem('too-many-columns', place, { what: name, count: table.columns.size, limit: room }));
  checkKey(body, table);

  const exprs = [...sections.columns.map(({ rule }) => rule), sections.filter].flatMap((rule) => rule?.expr ?? []);
  const marked = filled.find(({ column }) => column.name === load.watermark);
  if (marked && (sections.groupBy !== undefined || exprs.some((expr) => stageOf(expr) !== 'row'))) {
    report(problem('watermark-with-groups', rolePlace(marked), {}));
  }
}

function checkColumn(
  filled: Filled,
  { name, type, faulty }: ColumnEntry,
  { context: { report }, sections }: Body,
): void {
  const own = filled.column.roles;
  if (type !== undefined) {
    const role = own.find((each) => !roleTypes[each].accepts(type));
    if (role)
      report(problem('role-type', rolePlace(filled), { name, type: printType(type), role: spelled(roles, role) }));
    return;
  }
  const role = own.find((each) => roleTypes[each].typed);
  const what = role ? spelled(roles, role) : sections.load.history && terms.history;
  if (what && !faulty) report(problem('type-needed', filled.column.place, { name, what }));
}

function checkKey({ context: { report }, filled, sections: { load } }: Body, table: TableEntry): void {
  const first = filled.find(({ column }) => column.roles.includes('key'));
  if (first === undefined) return;
  const types = load.key.map((name) => table.columns.get(nameKey(name))?.type);
  // The index of a table with history ends in the version's start.
  if (load.history) types.push(validityType);
  const known = types.filter((type) => type !== undefined).filter(isComparable);
  if (types.length > limits.keyColumns) {
    report(
      problem('too-many-columns', rolePlace(first), { what: terms.key, count: types.length, limit: limits.keyColumns }),
    );
  } else if (known.reduce((sum, type) => sum + keyBytes(type), 0) > limits.keyBytes) {
    report(problem('key-too-wide', rolePlace(first), { columns: load.key.join(', '), limit: limits.keyBytes }));
  }
}
