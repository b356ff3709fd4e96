import type { Language, Localized } from '../language/language.ts';
import type { Mapping } from '../model/mapping.ts';
import type { Model } from '../model/model.ts';
import type { Effect, Reason, Scope } from '../plan/load/nodes.ts';
import { planLoad } from '../plan/load/plan.ts';
import { type LoadPhrase, loadPhrases } from './load-phrases.ts';

/** Plain text, a sentence or two in each item. */
export interface LoadWords {
  readonly does: readonly string[];
  readonly refuses: readonly string[];
}

type Say = (phrase: LoadPhrase, values?: Readonly<Record<string, string | number | readonly string[]>>) => string;

const conjunctions: Localized = { da: 'og', en: 'and' };

function sayIn(language: Language): Say {
  const listed = (names: readonly string[]): string =>
    names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunctions[language]} ${names.at(-1)}` : names.join('');
  return (phrase, values = {}) =>
    loadPhrases[phrase][language].replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      if (typeof value === 'number') return language === 'da' ? String(value).replace('.', ',') : String(value);
      return typeof value === 'string' ? value : listed(value);
    });
}

const phraseOrder = Object.keys(loadPhrases);

/** A reader wants new rows before changed and removed ones, which is not the order of the writes. */
function byPhrase(a: Effect, b: Effect): number {
  return phraseOrder.indexOf(a.kind) - phraseOrder.indexOf(b.kind);
}

function scopeWords(say: Say, scope: Scope): string {
  if (scope.kind === 'slices') return say('inSlices', scope);
  if (scope.kind === 'onward') return say(scope.slice.length > 0 ? 'onwardInSlices' : 'onward', scope);
  return say('everywhere');
}

function effectWords(say: Say, effect: Effect): string {
  if (effect.kind === 'readFromMark') {
    return say(effect.minutes ? 'readFromTime' : 'readFromNumber', { columns: effect.columns, window: effect.window });
  }
  if (!('scope' in effect)) return say(effect.kind, effect);
  const scope = scopeWords(say, effect.scope);
  if (effect.kind !== 'closeDiffering') return say(effect.kind, { scope });
  return say(effect.columns.length > 0 ? 'closeDifferingSlices' : 'closeDiffering', { scope, columns: effect.columns });
}

function reasonWords(say: Say, reason: Reason): string {
  switch (reason.kind) {
    case 'check':
      return say(reason.level === 'error' ? 'check' : 'warning', reason);
    case 'loss': {
      const values = { ...reason, percent: Number((reason.share * 100).toPrecision(10)) };
      return say(reason.columns.length > 0 ? 'sliceLoss' : 'tableLoss', values);
    }
    case 'periodGap':
      return say(reason.months ? 'monthGap' : 'periodGap', { columns: reason.columns });
    case 'nullValue':
      return say(reason.columns.length > 1 ? 'nullValues' : 'nullValue', reason);
    case 'fixedRowClash':
      return say(reason.columns.length > 0 ? 'fixedKeyClash' : 'fixedRowClash', reason);
    default:
      return say(reason.kind, reason);
  }
}

/** What the plan of a mapping's procedure does to the destination, and when it refuses. */
export function describeLoad(model: Model, mapping: Mapping, language: Language): LoadWords {
  const say = sayIn(language);
  const { prepare, write, deliveryFaults } = planLoad(model, mapping);
  const nodes = [...prepare, ...write];
  const reasons = nodes.flatMap((node) => (node.kind === 'assert' ? [node.reason] : []));
  const warns = (reason: Reason): boolean => reason.kind === 'check' && reason.level === 'warning';
  const does = [
    ...nodes
      .flatMap(({ effects = [] }) => effects)
      .sort(byPhrase)
      .map((effect) => effectWords(say, effect)),
    ...reasons.filter(warns).map((reason) => reasonWords(say, reason)),
    say('allOrNothing'),
  ];
  const refuses = [
    ...deliveryFaults.map((fault) => say(fault.kind, fault)),
    ...reasons.filter((reason) => !warns(reason)).map((reason) => reasonWords(say, reason)),
  ];
  return { does: [...new Set(does)], refuses: [...new Set(refuses)] };
}
