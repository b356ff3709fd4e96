import MarkdownIt from 'markdown-it';
import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type Cell, rowOf, type Sheet, textCell } from '../../sheets/grid.ts';

const markdown = new MarkdownIt({ html: false });
type Token = ReturnType<typeof markdown.parse>[number];

const isEmphasis = ({ type }: Token): boolean => /^(em|strong)_/.test(type);

function cellOf({ children }: Token): Cell {
  let tokens = (children ?? []).filter(({ type, content }) => type !== 'text' || content !== '');
  // Around a whole cell it is styling. Inside one it is more likely a product, as in a*b*c, and is put back.
  while (tokens.filter(isEmphasis).length > 0 && [tokens[0], tokens.at(-1)].every((end) => end && isEmphasis(end))) {
    if (tokens.slice(1, -1).some(({ level }) => level <= (tokens[0]?.level ?? 0))) break;
    tokens = tokens.slice(1, -1);
  }
  const texts = tokens.map((token) => {
    if (isEmphasis(token)) return token.markup;
    return token.type === 'text' ? token.content.replace(/<br\s*\/?>/gi, '\n') : token.content;
  });
  const cell = textCell(texts.join(''));
  return tokens.some(({ type }) => type === 's_open') ? { ...cell, struck: true } : cell;
}

/** Markdown drops the cells beyond the header's, so a bar inside a rule would silently shift and cut the row. */
function cellCount(line: string): number {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|\s*$/g, '')
    .split(/(?<!\\)\|/).length;
}

/** A sheet for each table, named by the heading above it. A row's number is its line in the file. */
export function markdownTables(file: string, text: string, report: Report): Sheet[] {
  const lines = text.split(/\r\n?|\n/);
  const sheets: Sheet[] = [];
  const uses = new Map<string, number>();
  let [heading, rows, cells, line]: [string, Cell[][], Cell[], number] = ['', [], [], 0];
  const tokens = markdown.parse(text, {});
  for (const [index, token] of tokens.entries()) {
    const parent = tokens[index - 1]?.type;
    if (token.type === 'inline' && parent === 'heading_open') heading = cellOf(token).text.replace(/\s*\{#.*\}$/, '');
    else if (token.type === 'inline' && (parent === 'th_open' || parent === 'td_open')) cells.push(cellOf(token));
    else if (token.type === 'tr_open') [cells, line] = [[], token.map?.[0] ?? 0];
    else if (token.type === 'tr_close') {
      while (rows.length < line) rows.push([]);
      rows.push(rowOf(cells));
      if (cellCount(lines[line] ?? '') > cells.length)
        report(problem('import-extra-cells', { file, row: line + 1 }, {}));
    } else if (token.type === 'table_close') {
      const use = (uses.get(heading) ?? 0) + 1;
      uses.set(heading, use);
      sheets.push({ file, name: (use === 1 ? heading : `${heading} (${use})`) || undefined, rows });
      rows = [];
    }
  }
  return sheets;
}
