import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import type { Field } from '../../formats/spec.ts';
import { type LoadType, loadTypes, type Role, roles } from '../../language/keywords.ts';
import type { Localized } from '../../language/language.ts';
import type { Load } from '../mapping.ts';
import { readKeyword, spelled, terms } from './cells.ts';
import type { Filled } from './columns.ts';
import type { Outline } from './outline.ts';

const noRoles: readonly Role[] = [];

export function readRoles(field: Field, report: Report): readonly Role[] {
  if (field.text === '') return noRoles;
  const words = field.text
    .split(/[,;/+&\n]| (?:og|and) /)
    .flatMap((part) => (roles.read(part) ? part : part.split(/\s+/)))
    .filter((word) => word !== '');
  const found = new Set(words.map((text) => readKeyword({ ...field, text: text.trim() }, roles, terms.role, report)));
  return roles.ids.filter((role) => found.has(role));
}

export function rolePlace({ row, column }: Filled): Place {
  return row?.role.place ?? column.place;
}

const neededRole: Readonly<Partial<Record<LoadType, Role>>> = {
  semiFull: 'period',
  dynamicFull: 'slice',
  delta: 'key',
};

const withKeyedHistory = {
  fits: (load: Load) => load.history && load.key.length > 0,
  needs: { da: 'Historik og en Nøgle', en: 'History and a Key' },
};

const settings: Readonly<Partial<Record<Role, { fits(load: Load): boolean; needs: Localized }>>> = {
  period: { fits: ({ type }) => type === 'semiFull', needs: spelled(loadTypes, 'semiFull') },
  slice: {
    fits: ({ type }) => type !== 'delta' && type !== 'append',
    needs: spelled(loadTypes, 'full', 'semiFull', 'dynamicFull'),
  },
  watermark: {
    fits: ({ type, key }) => type === 'delta' || (type === 'append' && key.length > 0),
    needs: { da: 'Delta Load, eller Append med Nøgle', en: 'Delta Load, or Append with a Key' },
  },
  deleted: { fits: ({ type }) => type === 'delta', needs: spelled(loadTypes, 'delta') },
  overwrite: withKeyedHistory,
  validFrom: withKeyedHistory,
};

const conflicts: Readonly<Partial<Record<Role, readonly Role[]>>> = {
  surrogateKey: roles.ids.filter((role) => role !== 'surrogateKey'),
  overwrite: ['key', 'slice', 'period', 'validFrom', 'deleted'],
  deleted: ['key', 'watermark', 'validFrom'],
  validFrom: ['key'],
};

/** The load that the roles describe, and what is wrong with them whatever the columns' types. */
export function readLoad(outline: Outline, history: boolean, filled: readonly Filled[]): Load {
  const { loadType: type, spec, report } = outline;
  const withRoles = filled.filter(({ column }) => column.roles.length > 0);
  const having = (role: Role): Filled[] => withRoles.filter(({ column }) => column.roles.includes(role));
  const all = (role: Role): string[] => having(role).map(({ column }) => column.name);
  const one = (role: Role): string | undefined => {
    const [first, ...others] = having(role);
    const args = { role: spelled(roles, role), other: first?.column.name ?? '' };
    for (const other of others) report(problem('role-twice', rolePlace(other), args));
    return first?.column.name;
  };
  const load: Load = {
    type,
    history,
    key: all('key'),
    slice: all('slice'),
    overwrite: all('overwrite'),
    surrogateKey: one('surrogateKey'),
    period: one('period'),
    watermark: one('watermark'),
    deleted: one('deleted'),
    validFrom: one('validFrom'),
  };

  const needed = type && neededRole[type];
  if (type && needed && having(needed).length === 0) {
    const args = { what: spelled(loadTypes, type), role: spelled(roles, needed) };
    report(problem('role-needed', spec.overview.loadType.place, args));
  }
  for (const each of withRoles) {
    if (type === 'step') report(problem('step-extras', rolePlace(each), {}));
    else checkRoles(each, load, outline);
  }
  return load;
}

function checkRoles(filled: Filled, load: Load, { report, primary, name: mapping }: Outline): void {
  const { name, roles: own, volatile } = filled.column;
  const place = rolePlace(filled);
  for (const id of own) {
    const role = spelled(roles, id);
    const setting = settings[id];
    const other = conflicts[id]?.find((each) => own.includes(each));
    if (other) report(problem('role-conflict', place, { role, other: spelled(roles, other) }));
    else if (load.type && setting?.fits(load) === false)
      report(problem('role-misplaced', place, { role, needs: setting.needs }));
    else if (volatile && (id === 'key' || id === 'watermark' || id === 'deleted'))
      report(problem('role-volatile', place, { name, role }));
    else if (!primary && !['key', 'surrogateKey', 'overwrite'].includes(id))
      report(problem('mapping-needs-source', place, { name: mapping }));
  }
}
