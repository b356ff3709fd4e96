import { problem } from '../../diagnostics/diagnostic.ts';
import { roles } from '../../language/keywords.ts';
import type { Localized } from '../../language/language.ts';
import { nameKey } from '../../language/text.ts';
import { printFormula } from '../../rules/print.ts';
import { readValue } from '../../rules/values.ts';
import { asWritten, integerOf } from '../../rules/walk.ts';
import type { Load } from '../mapping.ts';
import { printTableName } from '../table-name.ts';
import type { Body } from './body.ts';
import { spelled, terms } from './cells.ts';
import type { TableEntry } from './registry.ts';

const asSet = (names: readonly string[]): string => names.map(nameKey).sort().join('\n');

const mustAgree: readonly (readonly [what: Localized, of: (load: Load) => unknown])[] = [
  [terms.loadType, (load) => load.type === 'step'],
  [terms.history, (load) => load.history],
  [spelled(roles, 'key'), (load) => asSet(load.key)],
  [spelled(roles, 'surrogateKey'), (load) => load.surrogateKey],
  [spelled(roles, 'validFrom'), (load) => load.validFrom === undefined],
];

/** Mappings may share a destination only where none of them can remove another's rows. */
export function checkSharing(table: TableEntry, bodies: readonly Body[]): void {
  if (bodies.length < 2) return;
  const constants = new Map(bodies.map((body) => [body, constantSlices(body, table)]));
  const removesNothing = ({ sections: { load } }: Body): boolean =>
    ['delta', 'append', 'step'].includes(load.type ?? 'step');
  const areApart = (a: Body, b: Body): boolean =>
    [...(constants.get(a) ?? [])].some(([name, value]) => (constants.get(b)?.get(name) ?? value) !== value);

  for (const body of bodies) {
    const { outline, report } = body.context;
    const { place } = outline.spec.overview.loadType;
    const args = (other: Body) => ({ table: printTableName(table.name), other: other.context.outline.name });
    const others = bodies.filter((other) => other !== body);
    const clash = others.find((other) => !(removesNothing(body) && removesNothing(other)) && !areApart(body, other));
    if (clash && !removesNothing(body)) report(problem('destination-shared', place, args(clash)));
    const [first = body] = bodies;
    const [what] = mustAgree.find(([, of]) => of(body.sections.load) !== of(first.sections.load)) ?? [];
    if (what) report(problem('destination-disagrees', place, { ...args(first), what }));
  }
}

/** Each constant Udsnit, in a form under which values that the engine takes as equal are equal. */
function constantSlices({ sections: { columns } }: Body, table: TableEntry): Map<string, string> {
  const constants = new Map<string, string>();
  for (const { name, rule, roles: own } of columns) {
    if (!own.includes('slice') || rule?.expr === undefined) continue;
    const node = asWritten(rule.expr);
    const isNumber = node.kind === 'number' || integerOf(node) !== undefined;
    const text = node.kind === 'text' ? node.value : isNumber ? printFormula(node) : undefined;
    const type = table.columns.get(nameKey(name))?.type;
    const value = text === undefined || type === undefined ? undefined : readValue(text, type);
    if (value !== undefined) constants.set(name, nameKey(value.trimEnd()));
  }
  return constants;
}
