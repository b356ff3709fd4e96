import type { Localized } from '../../language/language.ts';
import { asWritten } from '../../rules/walk.ts';
import type { Text } from './description.ts';
import { operand } from './expression.ts';
import { joined, literal } from './phrase.ts';
import { mayHoldLetters, type Node, quoted } from './values.ts';
import { patternParts, tests } from './words/conditions.ts';
import { notes } from './words/grammar.ts';
import type { Writer } from './writer.ts';

type Piece =
  | { readonly kind: 'anyText' }
  | { readonly kind: 'plain'; text: string }
  /** `members` is what stands between the brackets, and undefined for `_`. */
  | { readonly kind: 'characters'; readonly members: string | undefined; count: number };

interface PatternTest {
  readonly wording: readonly [holds: Localized, fails: Localized];
  readonly pattern: Text;
}

function append(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  if (last?.kind === 'plain' && piece.kind === 'plain') last.text += piece.text;
  else if (last?.kind === 'characters' && piece.kind === 'characters' && last.members === piece.members) last.count++;
  else if (last?.kind !== 'anyText' || piece.kind !== 'anyText') pieces.push(piece);
}

/** Undefined for a pattern with a loose end, which is better shown as written. */
function piecesOf(pattern: string, mark: string | undefined): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (let index = 0; index < pattern.length; index++) {
    const character = pattern.charAt(index);
    if (character === mark) {
      if (++index === pattern.length) return undefined;
      append(pieces, { kind: 'plain', text: pattern.charAt(index) });
    } else if (character === '[') {
      const end = pattern.indexOf(']', index);
      const members = pattern.slice(index + 1, end);
      if (end < 0 || /^\^?$/.test(members) || (mark !== undefined && members.includes(mark))) return undefined;
      append(
        pieces,
        members.length === 1 ? { kind: 'plain', text: members } : { kind: 'characters', members, count: 1 },
      );
      index = end;
    } else if (character === '_') append(pieces, { kind: 'characters', members: undefined, count: 1 });
    else append(pieces, character === '%' ? { kind: 'anyText' } : { kind: 'plain', text: character });
  }
  return pieces;
}

function pieceText(piece: Piece, writer: Writer): Text {
  if (piece.kind === 'anyText') return writer.say(patternParts.anyText);
  if (piece.kind === 'plain') return quoted(piece.text, writer);
  const { members, count } = piece;
  const say = (one: Localized, several: Localized, listed = ''): Text =>
    writer.say(count === 1 ? one : several, literal(count), literal(`[${listed}]`));
  if (members === undefined) return say(patternParts.anyCharacter, patternParts.anyCharacters);
  if (members === '0-9') return say(patternParts.digit, patternParts.digits);
  return members.startsWith('^')
    ? say(patternParts.oneBut, patternParts.severalBut, members.slice(1))
    : say(patternParts.oneOf, patternParts.severalOf, members);
}

function shownAsWritten({ pattern, escape: mark }: Node<'like'>, writer: Writer): PatternTest {
  const text = operand(pattern, writer);
  writer.note(patternParts.wildcards);
  writer.note(notes.looseSearch);
  const escaped = mark === undefined ? text : writer.say(patternParts.escape, text, quoted(mark, writer));
  return { wording: tests.matches, pattern: escaped };
}

/** LIKE in words: a wildcard at either end becomes "begins with", "ends with" or "contains". */
export function patternTest(node: Node<'like'>, writer: Writer): PatternTest {
  const written = asWritten(node.pattern);
  const pieces = written.kind === 'text' ? piecesOf(written.value, node.escape) : undefined;
  if (pieces === undefined || pieces.length === 0) return shownAsWritten(node, writer);
  const isOpenAt = (index: number): boolean => pieces.length > 1 && pieces.at(index)?.kind === 'anyText';
  const [startsOpen, endsOpen] = [isOpenAt(0), isOpenAt(-1)];
  const inner = pieces.slice(startsOpen ? 1 : 0, endsOpen ? -1 : undefined);
  if (mayHoldLetters(written)) writer.note(notes.looseSearch);
  const [only] = inner;
  if (startsOpen && endsOpen && inner.length === 1 && only?.kind === 'characters' && only.count === 1) {
    const allowed = /^\^(.*)$/s.exec(only.members ?? '')?.[1];
    if (allowed !== undefined) return { wording: tests.strays, pattern: literal(`[${allowed}]`) };
  }
  const pattern = joined(
    inner.map((piece) => pieceText(piece, writer)),
    patternParts.next[writer.context.language],
  );
  if (startsOpen) return { wording: endsOpen ? tests.contains : tests.ends, pattern };
  return { wording: endsOpen ? tests.begins : tests.consists, pattern };
}
