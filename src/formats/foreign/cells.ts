import { answers } from '../../language/keywords.ts';
import { bracket, joinName, splitName } from '../../rules/names.ts';
import { readLabel } from './label.ts';
import { tidied } from './profile.ts';
import { directPhrases, folded } from './vocabulary.ts';

/** A dash, N/A, or a remark in brackets such as "(derived)". */
export function isPlaceholder(text: string): boolean {
  return /^(?:[-–—?\s]*|n\/a|n\.a\.|none|null|\([^()]*\))$/i.test(text);
}

/** Without a label such as "Transformation:", which some teams repeat in every cell. */
export function ruleText(text: string): string {
  const [, label = '', rest] = /^([^:'"]*):(.*)$/s.exec(text) ?? [];
  const { topic, unknown } = readLabel(label);
  const rule = rest !== undefined && topic === 'rule' && unknown === 0 ? rest.trim() : text;
  return /^(?:[-–—\s]*|n\/a)$/i.test(rule) ? '' : rule;
}

const letters = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]/gu, '');
const directKeys = new Set(directPhrases.map(letters));

export function isCommonlyDirect(rule: string): boolean {
  return directKeys.has(letters(rule)) || /^(?:[-=]+ ?>|[→=]|1 ?[:-] ?1)$/.test(rule);
}

const keyMarks = /\s*\((?:\s*[PF]K\s*[,/]?)+\)$/i;

/** A name or a type without the "(PK)" that may follow it. */
export function unmarked(text: string): string {
  return tidied(text).replace(keyMarks, '');
}

export function isMarkedAsKey(text: string): boolean {
  return /PK/i.test(keyMarks.exec(text)?.[0] ?? '');
}

/** The names in a cell such as "Day, Month" or "First + Last". A name may hold commas too, so each must be one word. */
export function columnNames(text: string): string[] {
  if (isPlaceholder(text)) return [];
  const names = text.split(/\s*[,;\n+]\s*/).map(unmarked);
  return names.every((name) => /^[\p{L}\p{N}_.]+$/u.test(name)) ? names : [unmarked(text)];
}

/** A file or an address is one name, dots and all. */
export function tableName(schema: string, table: string): string {
  const name = tidied(table);
  if (isPlaceholder(name) || /^(?:derived|calculated|constant|afledt|beregnet|konstant)$/i.test(name)) return '';
  const isFile = /[/\\]|\.(?:csv|tsv|txt|json|xml|xl\w{1,2}|parquet|avro|dat)$/i.test(name);
  const parts = isFile ? undefined : splitName(name);
  if (parts === undefined || parts.length > 3) return bracket(name);
  return joinName(parts.length === 1 && !isPlaceholder(schema) ? [tidied(schema), ...parts] : parts);
}

/** Undefined for a cell that says neither. */
export function flag(text: string): boolean | undefined {
  const word = text.replace(/^[yj]$/i, 'yes').replace(/^n$/i, 'no');
  const answer = answers.read(word);
  return answer === undefined ? undefined : answer === 'yes';
}
