import type { Mapping } from '../../model/mapping.ts';
import { type Model, stepsBehind, tableOf } from '../../model/model.ts';
import { printTableName } from '../../model/table-name.ts';
import type { Expr } from '../../rules/tree.ts';
import { someNode } from '../../rules/walk.ts';
import type { DeliveryFault } from './nodes.ts';

const climbs = (node: Expr): boolean => node.kind === 'call' && node.name === 'ANCESTORS';

export function deliveryFaults(model: Model, mapping: Mapping): DeliveryFault[] {
  return [...stepsBehind(model, mapping), mapping].flatMap(({ joins, virtuals, columns, filter }) => {
    const faults = joins
      .filter(({ type }) => type === 'lookup')
      .map(
        ({ source }): DeliveryFault => ({
          kind: 'severalMatches',
          table: printTableName(tableOf(model, source.table).name),
        }),
      );
    const rules = [filter, ...[...virtuals, ...columns].map(({ rule }) => rule)];
    const hasHierarchy = rules.some((rule) => rule?.expr !== undefined && someNode(rule.expr, climbs));
    return hasHierarchy ? [...faults, { kind: 'brokenHierarchy' }] : faults;
  });
}
