/** Where something stands in the user's files. */
export interface Place {
  /** Relative to the project's base folder, with forward slashes. */
  readonly file: string;
  readonly sheet?: string;
  /** From 1, as Excel counts. */
  readonly row?: number;
  readonly column?: number;
  /** The node of a dataflow. */
  readonly node?: string;
}

/** Offsets into a cell's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before > 0 ? columnLetters(before) : '') + String.fromCharCode(65 + ((column - 1) % 26));
}

export function cellAddress({ row, column }: Place): string | undefined {
  return row === undefined ? undefined : `${columnLetters(column ?? 1)}${row}`;
}

/** `specs/kunde.xlsx, Regler!D12` */
export function describePlace(place: Place): string {
  const inside = [place.sheet, cellAddress(place), place.node].filter((part) => part !== undefined);
  return inside.length === 0 ? place.file : `${place.file}, ${inside.join('!')}`;
}
