import type { Localized } from '../../language/language.ts';
import type { Expr } from '../../rules/tree.ts';
import {
  type Context,
  type DecisionTable,
  type Description,
  plainText,
  type Sentence,
  type Text,
  textOf,
} from './description.ts';
import { atom, type Form, fill, finished, hasBrackets, joined, lengthOf, type Phrase, words } from './phrase.ts';
import { grammar } from './words/grammar.ts';

/** In characters: a longer part of a sentence becomes a step of its own. */
const longestBracket = 70;
const longestSubject = 100;

/** Collects the steps and the notes of one description while its phrases are put together. */
export class Writer {
  readonly context: Context;
  /** The names that the cases around a phrase test, and so may keep from being 0. */
  tested: readonly string[] = [];
  /** The step of each case. `CASE x WHEN` says x in every line, and cases inside x would multiply. */
  readonly caseSteps = new Map<Expr, Text>();
  private readonly steps: (Sentence | DecisionTable)[] = [];
  private readonly stepNumbers = new Map<string, number>();
  private readonly noted = new Set<string>();
  private readonly notes: Text[] = [];

  constructor(context: Context) {
    this.context = context;
  }

  say(template: Localized, ...texts: readonly Text[]): Text {
    return fill(template[this.context.language], (index) => texts[Number(index)] ?? []);
  }

  list(texts: readonly Text[], conjunction: Localized = grammar.and): Text {
    return joined(texts, ', ', ` ${conjunction[this.context.language]} `);
  }

  /** A general remark, made once, after the first sentence or table that it bears on. */
  note(template: Localized, ...texts: readonly Text[]): void {
    const text = this.say(template, ...texts);
    const key = textOf(text);
    if (this.noted.has(key)) return;
    this.noted.add(key);
    this.notes.push(text);
  }

  /** Marks where the notes of the next phrase begin, so that they can follow it into a step. */
  mark(): number {
    return this.notes.length;
  }

  withNotes(text: Text, mark: number): Text {
    return finished(joined([text, ...this.notes.splice(mark)], ' '));
  }

  sentence(phrase: Phrase, mark: number): Sentence {
    return { kind: 'sentence', text: this.withNotes(closed(phrase), mark) };
  }

  /** Adds a step, unless it is there already, and gives its number. */
  step(part: Sentence | DecisionTable, identity = plainText(part)): Text {
    let number = this.stepNumbers.get(identity);
    if (number === undefined) {
      number = this.steps.push(part);
      this.stepNumbers.set(identity, number);
    }
    return words(String(number));
  }

  /** A phrase as an operand: in brackets unless its form is among `bare`, or in a step if it is too much for that. */
  operand(build: () => Phrase, bare: readonly Form[] = [], reference: Localized = grammar.stepResult): Phrase {
    const mark = this.mark();
    const phrase = build();
    if (phrase.form === 'atom') return phrase;
    if (bare.includes(phrase.form)) {
      if (phrase.form === 'sentences' || lengthOf(phrase.text) <= longestSubject) return phrase;
    } else if (phrase.form !== 'sentences' && !hasBrackets(phrase.text) && lengthOf(phrase.text) <= longestBracket) {
      return atom([...words('('), ...phrase.text, ...words(')')]);
    }
    const own = reference === grammar.stepResult ? phrase : { ...phrase, text: this.say(grammar.whether, phrase.text) };
    return atom(this.say(reference, this.step(this.sentence(own, mark), textOf(own.text))));
  }

  finish(last: Sentence | DecisionTable): Description {
    return this.steps.length === 0 ? last : { kind: 'steps', steps: [...this.steps, last] };
  }
}

/** The phrase with its full stop. */
export function closed({ text, form }: Phrase): Text {
  return form === 'sentences' ? text : [...text, ...words('.')];
}
