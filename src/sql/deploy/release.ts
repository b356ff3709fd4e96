import { hasProcedure, type Model } from '../../model/model.ts';
import { planStorage, type Storage } from '../../plan/deploy/storage.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Dialect } from '../dialect.ts';
import { type ControlSql, controlSql, loadSql } from '../load/index.ts';
import type { LoadSql, Routine } from '../routine.ts';
import { checksum } from '../short-name.ts';

/** What starts the comment that each installed routine ends in. */
export const markStart = '-- Hovedflow checksum: ';

export interface MarkedRoutine extends Routine {
  /** Schema and name, quoted; on PostgreSQL with the argument types. */
  readonly identity: string;
  /** A text that has this line but differs was edited. One with another such line is from another release. */
  readonly mark: string;
  readonly isSupport: boolean;
}

/** All that one deployment installs. */
export interface Release {
  readonly settings: Settings;
  readonly dialect: Dialect;
  readonly storage: Storage;
  readonly controlTables: ControlSql['tables'];
  readonly loads: Map<string, LoadSql>;
  /** In the order of installation. Each group is one file, named after its last routine. */
  readonly routineGroups: readonly (readonly MarkedRoutine[])[];
}

function withMark(definition: string, mark: string, dialect: Dialect): string {
  if (dialect.name === 'sqlserver') return `${definition}\n${mark}`;
  // PostgreSQL keeps only the body, which ends at the last dollar tag.
  const end = definition.lastIndexOf('$', definition.lastIndexOf('$') - 1);
  return `${definition.slice(0, end).trimEnd()}\n${mark}\n${definition.slice(end).replace(/;?$/, ';')}`;
}

export function releaseOf(model: Model, dialect: Dialect): Release {
  const { settings } = model;
  const marked = (routine: Routine): MarkedRoutine => {
    const name = dialect.table({ schema: settings.procedures.schema, name: routine.name });
    const mark = markStart + checksum(routine.definition);
    return {
      ...routine,
      definition: withMark(routine.definition, mark, dialect),
      identity: dialect.name === 'postgres' ? `${name}(${routine.signature})` : name,
      mark,
      isSupport: dialect.support.includes(routine),
    };
  };
  const running = [...model.mappings.values()].filter(hasProcedure);
  const loads = new Map(running.map((mapping) => [mapping.name, loadSql(model, mapping, dialect)]));
  const control = controlSql(model, dialect);
  const groups = [
    dialect.support,
    ...[...loads.values()].map((load) => load.routines),
    ...control.routines.map((routine) => [routine]),
  ];
  return {
    settings,
    dialect,
    storage: planStorage(model),
    controlTables: control.tables,
    loads,
    routineGroups: groups.filter((group) => group.length > 0).map((group) => group.map(marked)),
  };
}
