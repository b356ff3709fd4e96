import { unzipSync, zipSync } from 'fflate';

export const fixedTime = '2000-01-01T00:00:00';

/** Sets what exceljs has no option for: the size of notes and rows, links inside the workbook, the times in the zip. */
export function finish(zip: Uint8Array): Uint8Array {
  const parts = Object.entries(unzipSync(zip)).filter(([path]) => !path.endsWith('/'));
  const finished = parts.map(([path, part]) => {
    const xml = Buffer.from(part).toString();
    return [path, Buffer.from(path.endsWith('.vml') ? withLargeNotes(xml) : withInnerLinks(withFittingRows(xml)))];
  });
  return zipSync(Object.fromEntries(finished), { mtime: fixedTime });
}

function withLargeNotes(vml: string): string {
  return vml
    .replace(/width:[\d.]+pt;height:[\d.]+pt/g, 'width:300pt;height:130pt')
    .replace(/<x:Anchor>[^<]*<\/x:Anchor>/g, '')
    .replace(/<(\/?)(Locked|LockText|MoveWithCells|SizeWithCells)\b/g, '<$1x:$2');
}

// Either attribute fixes a row's height, so that it would not grow with what users type.
function withFittingRows(xml: string): string {
  return xml.replace(/<(?:row|sheetFormatPr) [^<>]*/g, (tag) =>
    tag.replace(/ (?:x14ac:dyDescent|customHeight)="[^"]*"/g, ''),
  );
}

function withInnerLinks(xml: string): string {
  return xml.replace(/(<hyperlink [^<>]*) r:id="\w+"/g, '$1').replace(/<Relationship [^<>]*\/hyperlink"[^<>]*>/g, '');
}
