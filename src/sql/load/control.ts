import type { Mapping } from '../../model/mapping.ts';
import { hasProcedure, type Model } from '../../model/model.ts';
import { controlTable } from '../../plan/load/control.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Dialect } from '../dialect.ts';
import { dollarQuote } from '../postgres/quoting.ts';
import type { Quoting } from '../quoting.ts';
import type { Routine } from '../routine.ts';
import { render } from '../template.ts';

/** What all the loads of a model share. */
export interface ControlSql {
  /** In the procedures' schema. */
  readonly tables: readonly { readonly name: string; readonly definition: string }[];
  /** The last is LoadAll. */
  readonly routines: readonly Routine[];
}

export function procedureName(settings: Settings, mapping: Pick<Mapping, 'name'>): string {
  return settings.procedures.prefix + mapping.name;
}

/** The quoted name of something in the procedures' schema. */
export function inSchema(settings: Settings, quoting: Quoting, name: string): string {
  return quoting.table({ schema: settings.procedures.schema, name });
}

/** Templates put a body between `$body$` marks, which a name or a text inside it may also hold. */
function requoted(definition: string): string {
  const mark = '\n$body$';
  const [start, end] = [definition.indexOf(mark) + mark.length, definition.lastIndexOf(mark) + 1];
  return `${definition.slice(0, start - mark.length)}\n${dollarQuote(definition.slice(start, end))};`;
}

export function routineOf(settings: Settings, dialect: Dialect, routine: Omit<Routine, 'afterwards'>): Routine {
  const name = dialect.fit(routine.name);
  if (dialect.name === 'sqlserver') return { ...routine, name, signature: '', afterwards: [] };
  const identity = `${routine.kind.toUpperCase()} ${inSchema(settings, dialect, name)}(${routine.signature})`;
  const afterwards = [`REVOKE ALL ON ${identity} FROM PUBLIC;`];
  return { ...routine, name, definition: requoted(routine.definition), afterwards };
}

export function controlSql(model: Model, dialect: Dialect): ControlSql {
  const { settings } = model;
  const named = (name: string): string => inSchema(settings, dialect, name);
  const table = (name: 'LoadLog' | 'LoadWatermark', template: 'log-table' | 'watermark-table') => ({
    name,
    definition: render(`${dialect.name}/load/${template}`, { table: dialect.table(controlTable(settings, name)) }),
  });
  const procedures = [...model.mappings.values()]
    .filter(hasProcedure)
    .map((one) => named(procedureName(settings, one)));
  const routines: Omit<Routine, 'afterwards'>[] = [
    {
      kind: 'procedure',
      name: 'LoadAll',
      signature: 'boolean, boolean',
      definition: render(`${dialect.name}/load/all`, { name: named('LoadAll'), procedures }),
    },
  ];
  if (dialect.name === 'postgres') {
    const definition = render('postgres/load/start', { name: named('StartLoad'), logTable: named('LoadLog') });
    routines.unshift({ kind: 'function', name: 'StartLoad', signature: 'text, text', definition });
  }
  return {
    tables: [table('LoadLog', 'log-table'), table('LoadWatermark', 'watermark-table')],
    routines: routines.map((routine) => routineOf(settings, dialect, routine)),
  };
}
