import { escaped, type Html } from './html.ts';
import { counted, type Labels } from './labels.ts';

export interface Box {
  /** Unique in the picture. */
  readonly key: string;
  readonly caption: string;
  readonly name: string;
  /** Missing for the page's own subject. */
  readonly href: string | undefined;
  /** Its classes. */
  readonly style: string;
}

export type Arrow = readonly [from: string, to: string];

interface Placed {
  readonly box: Box;
  readonly column: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const tallestColumn = 7;
const longestName = 34;
const size = { box: 46, rowGap: 10, columnGap: 44, padding: 12, letter: 7.25, captionLetter: 6.2, detour: 26 };

/** The boxes of `items` that a column has room for, and then one that counts the rest and leads to `href`. */
export function bounded<T>(labels: Labels, items: readonly T[], boxOf: (item: T) => Box, href: string): Box[] {
  if (items.length <= tallestColumn) return items.map(boxOf);
  const shown = items.slice(0, tallestColumn - 1).map(boxOf);
  const name = counted(labels.n_more, items.length - shown.length);
  return [...shown, { key: `more ${shown[0]?.key}`, caption: '', name, href, style: 'more' }];
}

/** Names in one warehouse tend to differ at their ends, so the middle goes. */
function shortened(name: string): Html {
  if (name.length <= longestName) return escaped(name);
  const letters = [...name];
  return `${escaped(letters.slice(0, 13).join(''))}&hellip;${escaped(letters.slice(14 - longestName).join(''))}`;
}

function widthOf({ name, caption }: Box): number {
  const letters = (text: string): number => Math.min(text.length, longestName);
  return Math.ceil(Math.max(letters(name) * size.letter, letters(caption) * size.captionLetter, 64)) + 2 * size.padding;
}

function boxSvg({ box, x, y, width }: Placed): Html {
  const left = x + size.padding;
  const title = box.name.length > longestName ? `<title>${escaped(box.name)}</title>` : '';
  const caption = box.caption && `<text class='caption' x='${left}' y='${y + 18}'>${shortened(box.caption)}</text>`;
  const name = `<text x='${left}' y='${y + (caption ? 35 : 27)}'>${shortened(box.name)}</text>`;
  const body = `${title}<rect x='${x}' y='${y}' width='${width}' height='${size.box}' rx='6'/>${caption}${name}`;
  return box.href === undefined
    ? `<g class='${box.style} here'>${body}</g>`
    : `<a class='${box.style}' href='${box.href}'>${body}</a>`;
}

/** An arrow that does not lead to the next column passes above the boxes, or below them when it leads back. */
function arrowPath(from: Placed, to: Placed, lane: number): string {
  const [x1, y1, x2, y2] = [from.x + from.width, from.y + size.box / 2, to.x - 1, to.y + size.box / 2];
  const half = size.columnGap / 2;
  const curve = (x: number, y: number, endX: number, endY: number): string =>
    `C${x + half} ${y} ${endX - half} ${endY} ${endX} ${endY}`;
  const head = `m-5 -4l5 4l-5 4`;
  if (to.column === from.column + 1) return `M${x1} ${y1}${curve(x1, y1, x2, y2)}${head}`;
  const turn = to.column > from.column ? size.columnGap : 0;
  const leave = `C${x1 + half} ${y1} ${x1 + half} ${lane} ${x1 + turn} ${lane}`;
  return `M${x1} ${y1}${leave}H${x2 - turn}C${x2 - half} ${lane} ${x2 - half} ${y2} ${x2} ${y2}${head}`;
}

/** Boxes in columns, read from left to right. Arrows to boxes that are not there are left out. */
export function drawPicture(title: string, allColumns: readonly (readonly Box[])[], allArrows: readonly Arrow[]): Html {
  const columns = allColumns.filter((column) => column.length > 0);
  if (columns.length === 0) return '';
  const columnOf = new Map(columns.flatMap((column, index) => column.map((box) => [box.key, index] as const)));
  const spanOf = ([from, to]: Arrow): number => (columnOf.get(to) ?? Number.NaN) - (columnOf.get(from) ?? Number.NaN);
  const top = allArrows.some((arrow) => spanOf(arrow) > 1) ? size.detour : 2;
  const leadsBack = allArrows.some((arrow) => spanOf(arrow) < 1);
  const heightOf = (count: number): number => count * (size.box + size.rowGap) - size.rowGap;
  const inner = heightOf(Math.max(...columns.map((column) => column.length)));
  const margin = leadsBack ? size.columnGap / 2 : 2;

  const placed = new Map<string, Placed>();
  let x = margin;
  columns.forEach((boxes, column) => {
    const width = Math.max(...boxes.map(widthOf));
    const first = top + (inner - heightOf(boxes.length)) / 2;
    for (const [row, box] of boxes.entries()) {
      placed.set(box.key, { box, column, x, y: first + row * (size.box + size.rowGap), width });
    }
    x += width + size.columnGap;
  });

  const [width, height] = [x - size.columnGap + margin, top + inner + (leadsBack ? size.detour : 2)];
  const paths = allArrows.map((arrow) => {
    const [from, to] = [placed.get(arrow[0]), placed.get(arrow[1])];
    return from && to ? arrowPath(from, to, spanOf(arrow) > 0 ? 8 : height - 8) : '';
  });
  const frame = `viewBox='0 0 ${width} ${height}' width='${width}' style='min-width:${Math.round(width * 0.8)}px'`;
  const boxes = [...placed.values()].map(boxSvg).join('');
  return `<svg ${frame} role='group' aria-label='${escaped(title)}'><path d='${[...new Set(paths)].join('')}'/>${boxes}</svg>`;
}
