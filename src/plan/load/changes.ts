import type { Model } from '../../model/model.ts';
import { mappingOf } from '../../model/model.ts';
import type { LoadNode, Scope } from './nodes.ts';
import { isInScope } from './scope.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  type Branch,
  binary,
  choose,
  column,
  columnsOf,
  constant,
  exists,
  isNull,
  type Named,
  not,
  or,
  type Rows,
  type StoredRelation,
  type Term,
  variable,
  work,
} from './terms.ts';
import { orderStatedTimes, statedTime } from './versions.ts';

/** `overwrite` is a change that makes no version. */
export type Action = 'insert' | 'update' | 'overwrite' | 'remove';

export const changed: Rows<StoredRelation> = { of: work('Changes'), as: 'c' };

// Keys of other types have one spelling only.
const respellable = ['text', 'binary', 'unknown'];

/** The differences between a keyed delivery and the destination: one row for each key that the load writes. */
export class Changes {
  private readonly target: Target;
  private readonly action: string;
  private readonly at: string;
  /** What an update writes. */
  readonly updated: readonly string[];
  readonly compared: readonly string[];
  /** Columns without a type, which make every matched row an update. */
  readonly uncompared: readonly string[];
  /** Columns that other mappings fill, and that a new version takes over from the last. */
  readonly carried: readonly string[];

  constructor(model: Model, target: Target) {
    const { key, history } = target.load;
    const canChange = (name: string): boolean =>
      !key.includes(name) ||
      respellable.includes(target.kindOf(name)) ||
      target.typeOf(name)?.name === 'datetimeoffset';
    this.target = target;
    this.action = target.spare('Action');
    this.at = target.spare('At');
    this.updated = target.load.type === 'append' ? [] : target.filled.filter(canChange);
    this.compared = this.updated.filter((name) => !target.volatile.includes(name));
    this.uncompared = this.compared.filter((name) => target.typeOf(name) === undefined);
    const writers = history && target.table.writers.length > 1 ? target.table.writers : [];
    const theirs = writers.map((name) => mappingOf(model, name)).filter((writer) => !writer.draft);
    const names = new Set(
      theirs.flatMap((writer) => writer.columns.filter(({ rule }) => rule).map(({ name }) => name)),
    );
    this.carried = [...names].filter((name) => !target.filled.includes(name));
  }

  is(...actions: Action[]): Term {
    return { kind: 'in', operand: column(changed, this.action), list: actions.map(constant) };
  }

  isNot(action: Action): Term {
    return binary(column(changed, this.action), '<>', constant(action));
  }

  /** When the change takes effect. */
  get time(): Term {
    return this.target.load.validFrom === undefined ? variable('loadTime') : column(changed, this.at);
  }

  private timed(time: (name: string) => Term): Named[] {
    const { validFrom } = this.target.load;
    return validFrom === undefined ? [] : [[this.at, time(validFrom)]];
  }

  private compare(): LoadNode {
    const { target, compared } = this;
    const { stored, load } = target;
    const isNew = isNull(column(stored, load.key[0] ?? ''));
    const flagged = target.isFlagged(delivered);
    const differs = this.uncompared.length > 0 ? undefined : target.differs(delivered, stored, compared);
    const branches: Branch[] = [[isNew, constant('insert')]];
    if (flagged !== undefined) branches.push([flagged, constant('remove')]);
    const tracked = compared.filter((name) => !load.overwrite.includes(name));
    const overwrites = tracked.length < compared.length;
    if (overwrites && tracked.length > 0)
      branches.push([target.differs(delivered, stored, tracked), constant('update')]);
    const action = choose(branches, constant(overwrites ? 'overwrite' : 'update'));
    return {
      kind: 'derive',
      note:
        this.uncompared.length > 0
          ? 'Match with the destination. Not all columns have a type to compare by, so every match is an update.'
          : 'Compare with the destination, and keep only what differs.',
      table: changed.of,
      query: {
        columns: [
          [this.action, action],
          ...this.timed((name) => statedTime(target, delivered, name)),
          ...columnsOf(delivered, target.filled),
          ...columnsOf(stored, this.carried),
        ],
        from: delivered,
        join: { ...stored, outer: true, on: and(target.match(stored, delivered), target.isCurrent()) },
        where: and(flagged && not(and(isNew, flagged)), differs && or(isNew, flagged, differs)),
      },
    };
  }

  private findMissing(scope: Scope, held: Term): LoadNode[] {
    if (scope.kind === 'none') return [];
    const { target } = this;
    const { stored } = target;
    const query = {
      columns: [
        [this.action, constant('remove')] as const,
        ...this.timed(() => variable('loadTime')),
        ...columnsOf(stored, target.load.key),
      ],
      from: stored,
      where: and(held, isInScope(target, scope), not(exists(delivered, target.match(delivered, stored)))),
    };
    return [{ kind: 'insert', note: 'Find the keys that are no longer delivered.', table: changed.of, query }];
  }

  find(scope: Scope, held: Term): LoadNode[] {
    const { validFrom } = this.target.load;
    const ordering = validFrom === undefined ? [] : orderStatedTimes(this.target, changed, validFrom, this.at);
    return [this.compare(), ...this.findMissing(scope, held), ...ordering];
  }
}
