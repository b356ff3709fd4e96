import { oneLine } from '../../diagnostics/format.ts';
import type { Text } from '../sentences/description.ts';

/** How a review is spelled. Everything that a user wrote goes through `quoted` or `sentence`. */
export interface Markup {
  heading(text: string): string;
  /** A line of a list, `depth` levels in. */
  line(depth: number, text: string): string;
  warning(text: string): string;
  quoted(text: string): string;
  sentence(text: Text): string;
}

export const textMarkup: Markup = {
  heading: (text) => text,
  line: (depth, text) => '  '.repeat(depth + 1) + text,
  warning: (text) => `! ${text}`,
  quoted: oneLine,
  sentence: (text) => oneLine(text.map((segment) => segment.text).join('')),
};

/** Only a code span also keeps GitHub from making a mention, a link or an emoji of it. */
function codeSpan(written: string): string {
  const text = oneLine(written);
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, gap] = ['`'.repeat(longest + 1), longest > 0 || text === '' ? ' ' : ''];
  return fence + gap + text + gap + fence;
}

export const markdownMarkup: Markup = {
  heading: (text) => `### ${text}\n`,
  line: (depth, text) => `${'  '.repeat(depth)}- ${text.replace(/^(\d+)\./, '$1\\.')}`,
  warning: (text) => `**${text}**`,
  quoted: codeSpan,
  sentence: (text) =>
    text
      .map((segment) =>
        segment.kind === 'words'
          ? oneLine(segment.text).replace(/[\\`*_[\]<>&|~#$@]/g, '\\$&')
          : codeSpan(segment.text),
      )
      .join(''),
};
