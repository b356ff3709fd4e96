import { describePlace } from '../../diagnostics/place.ts';
import type { Language } from '../../language/language.ts';
import type { Affected } from '../../model/diff/affected.ts';
import { plainText } from '../sentences/description.ts';
import type { Markup } from './markup.ts';
import type { Review, ReviewedAspect, ReviewedChange, ReviewedPart, Said } from './review.ts';
import { aspectWords, itemWords, reviewWords, type Status, statusWords } from './words.ts';

/** A table with hundreds of readers would drown the review. JSON has them all. */
const mostAffected = 20;

class Printer {
  readonly lines: string[] = [];
  readonly #markup: Markup;
  readonly #language: Language;

  constructor(markup: Markup, language: Language) {
    this.#markup = markup;
    this.#language = language;
  }

  part({ kind, name, status, isIndirect, changes, affected }: ReviewedPart): void {
    const [markup, language] = [this.#markup, this.#language];
    this.lines.push(
      '',
      markup.heading(`${itemWords[kind][language]} ${markup.quoted(name)}: ${statusWords[status][language]}`),
    );
    for (const change of changes) this.#change(change, status);
    if (isIndirect) this.#line(0, reviewWords.indirect[language]);
    if (affected.length > 0) this.#line(0, `${reviewWords.affected[language]}:`);
    for (const each of affected.slice(0, mostAffected)) this.#affected(each);
    if (affected.length > mostAffected)
      this.#line(1, `${reviewWords.more[language]} ${affected.length - mostAffected}`);
  }

  #line(depth: number, text: string): void {
    this.lines.push(this.#markup.line(depth, text));
  }

  #change({ kind, name, status, formerName, place, aspects, staleProse }: ReviewedChange, whole: Status): void {
    const [{ quoted, warning }, language] = [this.#markup, this.#language];
    if (kind === 'flow' || kind === 'table') {
      for (const aspect of aspects) this.#aspect(0, aspect, status);
      return;
    }
    const title = `${itemWords[kind][language]} ${quoted(name)}`;
    const became = `${statusWords[status][language]}${formerName === undefined ? '' : ` ${quoted(formerName)}`}`;
    const where = place === undefined ? '' : ` (${quoted(describePlace(place))})`;
    this.#line(0, whole === 'changed' ? `${title}: ${became}${where}` : title);
    for (const aspect of aspects) this.#aspect(1, aspect, status);
    if (staleProse !== undefined) this.#line(1, `${warning(reviewWords.staleProse[language])} ${quoted(staleProse)}`);
  }

  #aspect(depth: number, { aspect, before, after }: ReviewedAspect, status: Status): void {
    const language = this.#language;
    const label = aspectWords[aspect][language];
    if (status === 'added' || status === 'removed') this.#said(depth, label, after ?? before);
    else if ([before, after].some((said) => said?.words !== undefined || (said?.text.length ?? 0) > 40)) {
      this.#said(depth, `${label} ${reviewWords.before[language]}`, before);
      this.#said(depth, `${label} ${reviewWords.after[language]}`, after);
    } else this.#line(depth, `${label}: ${this.#text(before)} → ${this.#text(after)}`);
  }

  #text(said: Said | undefined): string {
    return said === undefined ? `(${reviewWords.nothing[this.#language]})` : this.#markup.quoted(said.text);
  }

  #said(depth: number, label: string, said: Said | undefined): void {
    this.#line(depth, `${label}: ${this.#text(said)}`);
    for (const line of said?.words ? plainText(said.words, this.#markup.sentence).split('\n') : []) {
      const row = /^\s*- /.exec(line)?.[0];
      this.#line(depth + (row === undefined ? 1 : 2), line.slice(row?.length));
    }
  }

  #affected({ mapping, table, rows, columns }: Affected): void {
    const { quoted } = this.#markup;
    const what = rows ? reviewWords.rows[this.#language] : columns.map(quoted).join(', ');
    this.#line(1, `${quoted(mapping)} (${quoted(table)}): ${what}`);
  }
}

function summary({ parts, language }: Review): string {
  const sentences = (['mapping', 'table'] as const).flatMap((kind) => {
    const counts = (['changed', 'added', 'removed'] as const).flatMap((status) => {
      const count = parts.filter((part) => part.kind === kind && part.status === status).length;
      return count === 0 ? [] : `${count} ${statusWords[status][language]}`;
    });
    return counts.length === 0 ? [] : `${reviewWords[`${kind}s`][language]}: ${counts.join(', ')}.`;
  });
  return sentences.join(' ') || reviewWords.same[language];
}

export function printReview(review: Review, markup: Markup): string {
  const printer = new Printer(markup, review.language);
  for (const part of review.parts) printer.part(part);
  const faulty = (['before', 'after'] as const).filter((side) => review.errors[side] > 0);
  const warnings = faulty.map((side) => markup.warning(reviewWords.errors[side][review.language]));
  return `${[summary(review), ...warnings, ...printer.lines].join('\n')}\n`;
}

/** The review as data, with each description as plain text. */
export function reviewJson({ language, parts, errors }: Review): unknown {
  const said = (each: Said | undefined) =>
    each ? { text: each.text, words: each.words && plainText(each.words) } : null;
  const change = (each: ReviewedChange) => ({
    ...each,
    aspects: each.aspects.map(({ aspect, before, after }) => ({ aspect, before: said(before), after: said(after) })),
  });
  return {
    language,
    different: parts.length > 0,
    errors,
    parts: parts.map((part) => ({ ...part, changes: part.changes.map(change) })),
  };
}
