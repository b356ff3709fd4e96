import { nameKey } from '../../language/text.ts';
import type { Expr } from '../../rules/tree.ts';
import { isAggregate, references, someNode } from '../../rules/walk.ts';
import { countRows, isNotNull, one } from './nodes.ts';
import { type Attachment, type Block, type Part, type Relation, readingsOf } from './query.ts';

function exprsOf(attachment: Attachment): readonly Expr[] {
  return attachment.kind === 'binding' ? [attachment.value] : attachment.on;
}

function clausesOf({ outputs, where, groupBy = [], having = [] }: Block): Expr[] {
  return [...outputs.map(({ value }) => value), ...where, ...groupBy, ...having];
}

function columnsIn(exprs: readonly Expr[]) {
  return exprs.flatMap(references).filter((used) => used.kind === 'column');
}

/** Leaves out the bindings and optional joins that nothing reads. */
export function trim(block: Block): Block {
  if (block.attachments.length === 0) return block;
  const read = new Set(columnsIn(clausesOf(block)).map(({ source }) => source));
  const kept = block.attachments.toReversed().filter((attachment) => {
    if ((attachment.kind === 'binding' || attachment.optional) && !read.has(attachment.alias)) return false;
    for (const { source } of columnsIn(exprsOf(attachment))) read.add(source);
    return true;
  });
  return { ...block, attachments: kept.reverse() };
}

/** A SELECT needs some column, and one that makes a single group must keep doing so when its aggregates are gone. */
function completed(block: Block): Block {
  const outputs = block.outputs.length > 0 ? block.outputs : [{ name: 'Rows', value: one }];
  const isUngrouped = block.groupBy?.length === 0 && !clausesOf(block).some((expr) => someNode(expr, isAggregate));
  const having = isUngrouped ? [...(block.having ?? []), isNotNull(countRows)] : block.having;
  return { ...block, outputs, having };
}

/** Keeps only the relations and the columns that the delivered block and the assertions read. */
export function prune(parts: readonly Part[], delivered: Block): { parts: Part[]; delivered: Block } {
  const wanted = new Map<string, Set<string>>();

  const need = (whole: Block): Block => {
    const block = trim(completed(whole));
    const byAlias = new Map<string, Set<string>>();
    for (const { input, alias } of readingsOf(block)) {
      if (input.kind !== 'relation') continue;
      const names = wanted.get(input.name) ?? new Set();
      wanted.set(input.name, names);
      byAlias.set(alias, names);
    }
    if (byAlias.size === 0) return block;
    for (const { source, name } of columnsIn([...clausesOf(block), ...block.attachments.flatMap(exprsOf)])) {
      byAlias.get(source)?.add(nameKey(name));
    }
    return block;
  };

  const narrowed = (relation: Relation, names: ReadonlySet<string>): Relation => {
    const isWanted = ({ name }: { name: string }) => relation.recursive || names.has(nameKey(name));
    const branches = relation.branches.map((block) => need({ ...block, outputs: block.outputs.filter(isWanted) }));
    return { ...relation, branches };
  };

  const trimmed = need(delivered);
  const kept = parts.toReversed().flatMap((part): Part[] => {
    if (part.kind === 'assert') return [{ ...part, offenders: need(part.offenders) }];
    const names = wanted.get(part.name);
    return names === undefined ? [] : [narrowed(part, names)];
  });
  return { parts: kept.reverse(), delivered: trimmed };
}
