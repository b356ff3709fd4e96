import type { Place } from '../../diagnostics/place.ts';
import type { Language } from '../../language/language.ts';
import type { Affected } from '../../model/diff/affected.ts';
import type { Change, Versions } from '../../model/diff/changes.ts';
import { diffModels } from '../../model/diff/index.ts';
import type { Aspect, ItemKind, Value } from '../../model/diff/items.ts';
import type { Model } from '../../model/model.ts';
import { type Context, type Description, describeCondition, describeJoin, describeRule } from '../sentences/index.ts';
import type { Status } from './words.ts';

export interface Said {
  readonly text: string;
  readonly words: Description | undefined;
}

export interface ReviewedAspect extends Versions<Said> {
  readonly aspect: Aspect;
}

export interface ReviewedChange {
  readonly kind: ItemKind;
  readonly name: string;
  readonly status: Status;
  readonly formerName: string | undefined;
  readonly place: Place | undefined;
  readonly aspects: readonly ReviewedAspect[];
  readonly staleProse: string | undefined;
}

export interface ReviewedPart {
  readonly kind: 'mapping' | 'table';
  readonly name: string;
  readonly status: Status;
  readonly isIndirect: boolean;
  readonly changes: readonly ReviewedChange[];
  readonly affected: readonly Affected[];
}

/** A difference between two models in words. It holds no sensitive value. */
export interface Review {
  readonly language: Language;
  readonly parts: readonly ReviewedPart[];
  /** What is in error may be missing from a model, and so from the review. */
  readonly errors: Readonly<Record<'before' | 'after', number>>;
}

function statusOf({ before, after }: Versions<unknown>): Status {
  if (before === undefined) return 'added';
  return after === undefined ? 'removed' : 'changed';
}

function wordsFor({ meaning }: Value, context: Context): Description | undefined {
  if (meaning === undefined) return undefined;
  if ('join' in meaning) return describeJoin(meaning.join, context);
  return 'expr' in meaning ? describeRule(meaning.expr, context) : describeCondition(meaning.condition, context);
}

function reviewed(change: Change, contexts?: Versions<Context>): ReviewedChange {
  const said = (value: Value | undefined, context: Context | undefined): Said | undefined =>
    value && { text: value.text, words: context && wordsFor(value, context) };
  const { item, before, after, staleProse } = change;
  const isRenamed = before !== undefined && after !== undefined && before.name !== after.name;
  const aspects = change.aspects
    .filter(({ aspect }) => (aspect === 'name' ? before && after : aspect !== 'previousName' || !isRenamed))
    .map((each) => ({
      aspect: each.aspect,
      before: said(each.before, contexts?.before),
      after: said(each.after, contexts?.after),
    }));
  const [status, formerName] = isRenamed ? (['renamed', before.name] as const) : [statusOf(change), undefined];
  return { kind: item.kind, name: item.name, status, formerName, place: after?.place, aspects, staleProse };
}

export function reviewOf(
  oldModel: Model,
  newModel: Model,
  language: Language,
  others: readonly Model[] = [],
): Omit<Review, 'errors'> {
  const [old, current] = [
    { ...oldModel, language },
    { ...newModel, language },
  ];
  const { mappings, tables } = diffModels(old, current, others);
  const mappingParts = mappings.map((diff): ReviewedPart => {
    const contexts = {
      before: diff.before && { language, mapping: diff.before, model: old },
      after: diff.after && { language, mapping: diff.after, model: current },
    };
    // Of a mapping that is gone, what it read and filled is enough.
    const told = diff.changes.filter(({ item }) => diff.after !== undefined || item.kind === 'flow');
    const changes = told.map((change) => reviewed(change, contexts));
    return {
      kind: 'mapping',
      name: diff.name,
      status: statusOf(diff),
      isIndirect: diff.isIndirect,
      changes,
      affected: diff.affected,
    };
  });
  const tableParts = tables.map((diff): ReviewedPart => {
    const changes = diff.changes.map((change) => reviewed(change));
    return {
      kind: 'table',
      name: diff.name,
      status: statusOf(diff),
      isIndirect: false,
      changes,
      affected: diff.affected,
    };
  });
  return { language, parts: [...mappingParts, ...tableParts] };
}
