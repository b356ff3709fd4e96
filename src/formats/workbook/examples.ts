import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import type { ExampleSpec, Field } from '../spec.ts';
import { checkExampleRows, readBlock, readCaption } from './blocks.ts';
import type { Owner, Owners } from './owners.ts';
import type { Part } from './split.ts';

/** What tells whose an example or a block of fixed rows is. */
interface Origin {
  readonly place: Place;
  readonly mapping: Field | undefined;
  readonly above: readonly Owner[];
}

/** Gives a sheet's examples and fixed rows to their mappings. */
export function addBlocks(
  sheet: Sheet,
  parts: readonly Part[],
  owners: Owners,
  above: ReadonlyMap<Part, readonly Owner[]>,
  report: Report,
): void {
  const ownerOf = (origin: Origin, table: Field | undefined): Owner | undefined => {
    if (origin.mapping !== undefined) return owners.named(origin.mapping);
    const owner = owners.implied(origin.above) ?? owners.loading(table?.text ?? '');
    if (owner === undefined) report(problem('workbook-block-no-owner', origin.place, {}));
    return owner;
  };
  const examples: { origin: Origin; title: Field; blocks: ExampleSpec['blocks'][number][] }[] = [];
  let example: (typeof examples)[number] | undefined;
  let mapping: Field | undefined;

  for (const part of parts) {
    if (part.kind === 'section') {
      [example, mapping] = [undefined, undefined];
      continue;
    }
    const named = part.mappingColumn === undefined ? undefined : rowReader(sheet, part.row, report)(part.mappingColumn);
    if (named?.text) mapping = named;
    const origin = { place: placeOf(sheet, part.row, part.margin), mapping, above: above.get(part) ?? [] };
    if (part.kind === 'example') {
      example = { origin, title: readCaption(sheet, part, report), blocks: [] };
      examples.push(example);
      checkExampleRows(sheet, part, report);
      continue;
    }
    const block = readBlock(sheet, part, report);
    if (part.kind === 'fixedRows') {
      const owner = ownerOf(origin, block.table);
      if (owner?.fixedRows)
        report(problem('workbook-second-fixed-rows', origin.place, { name: owner.overview.name.text }));
      else if (owner) owner.fixedRows = block;
    } else if (example === undefined) report(problem('workbook-no-example', origin.place, {}));
    else example.blocks.push({ kind: part.kind, ...block });
  }

  for (const { origin, title, blocks } of examples) {
    ownerOf(origin, blocks.find(({ kind }) => kind === 'expected')?.table)?.examples.push({ title, blocks });
  }
}
