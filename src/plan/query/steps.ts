import { nameKey } from '../../language/text.ts';
import type { Mapping } from '../../model/mapping.ts';
import { tableOf } from '../../model/model.ts';
import type { Column, Table } from '../../model/table.ts';
import { printTableName } from '../../model/table-name.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { planMapping } from './mapping.ts';
import { column, never } from './nodes.ts';
import type { Planner } from './planner.ts';
import type { Block, Reading } from './query.ts';

/** Plans the steps that these mappings fill. Each must come after those that it reads. */
export function planSteps(planner: Planner, writers: readonly Mapping[]): void {
  const branches = new Map<Table, Block[]>();
  for (const writer of writers) {
    const step = tableOf(planner.model, writer.destination);
    const blocks = [...(branches.get(step) ?? []), planMapping(planner, writer)];
    branches.set(step, blocks);
    if (blocks.length < step.writers.length) continue;
    const note = `The step ${printTableName(step.name)}, from ${step.writers.join(' and ')}`;
    planner.relation(planner.stepName(step.id), note, unionOf(planner, step, blocks));
  }
}

function valuesOf(block: Block): Map<string, Expr> {
  const filled = block.outputs.filter(({ value }) => value.kind !== 'null');
  return new Map(filled.map(({ name, value }) => [nameKey(name), value]));
}

function nullOf({ type }: Column): Expr {
  const bare: Expr = { kind: 'null', type: { kind: 'null' } };
  return type === undefined ? bare : { kind: 'cast', operand: bare, to: type, lenient: false, type: valueType(type) };
}

/** Gives each block all the step's columns, in one order. */
function aligned(step: Table, block: Block): Block {
  const values = valuesOf(block);
  const outputs = step.columns.map((own) => ({ name: own.name, value: values.get(nameKey(own.name)) ?? nullOf(own) }));
  return { ...block, outputs };
}

/**
 * An engine may type a union pair by pair, and take two bare NULLs for text. Where a column of unknown type
 * is first filled by a later branch, a leading branch without rows therefore shows the engine that column.
 */
function unionOf(planner: Planner, step: Table, blocks: readonly Block[]): Block[] {
  const filled = blocks.map(valuesOf);
  const firstFiller = ({ name }: Column): number => filled.findIndex((values) => values.has(nameKey(name)));
  const late = step.columns.filter((own) => own.type === undefined && firstFiller(own) > 1);
  const fillers = new Set(late.map(firstFiller));

  const readings = new Map<number, Reading>();
  const branches = blocks.map((block, index): Block => {
    if (!fillers.has(index)) return block;
    const alias = planner.nameFor(step.name.name, 'Part');
    const from = { input: planner.relation(alias, `A part of the step ${printTableName(step.name)}`, [block]), alias };
    readings.set(index, from);
    const kept = block.outputs.filter(({ value }) => value.kind !== 'null');
    const outputs = kept.map(({ name, value }) => ({ name, value: column(alias, name, value.type) }));
    return { outputs, from, attachments: [], where: [] };
  });

  const [from, ...others] = readings.values();
  if (from !== undefined) {
    const outputs = step.columns.flatMap((own) => {
      const alias = readings.get(late.includes(own) ? firstFiller(own) : -1)?.alias;
      return alias === undefined ? [] : [{ name: own.name, value: column(alias, own.name, valueType(own.type)) }];
    });
    const attachments = others.map((other) => ({ kind: 'left' as const, ...other, on: [never], optional: true }));
    // Third in line would be too late, and first it would meet the NULLs of the branch after it.
    branches.splice(1, 0, { outputs, from, attachments, where: [never] });
  }
  return branches.map((block) => aligned(step, block));
}
