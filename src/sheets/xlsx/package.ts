import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { megabytes, meter } from '../limits.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their namespace prefix. */
export interface Visitor {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Relation {
  readonly id: string;
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  readonly path: string;
}

/** The zipped XML parts of an .xlsx file. */
export interface Package {
  walk(path: string, visitor: Visitor): void;
  relationsOf(path: string): Relation[];
}

const deepestNesting = 64;
const chunkSize = 2 ** 20;

export function openPackage(file: string, bytes: Uint8Array): Package {
  const countUnpacked = meter(file, 'unpackedMegabytes');
  const unzipped = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      const isWanted = /\.(xml|rels)$/i.test(name) && !/pivotCache|externalLinks|calcChain|theme|drawings/.test(name);
      if (isWanted) countUnpacked(megabytes(originalSize));
      return isWanted;
    },
  });
  const parts = new Map(Object.entries(unzipped).map(([name, part]) => [partKey(name), part]));

  const walk = (path: string, visitor: Visitor): void => {
    const part = parts.get(partKey(path));
    if (part === undefined) throw new Error(`${path} is missing`);
    walkXml(part, visitor);
  };
  const relationsOf = (path: string): Relation[] => {
    const { dir, base } = posix.parse(path);
    const relations: Relation[] = [];
    walk(`${dir}/_rels/${base}.rels`, {
      open: (_, { Id = '', Type = '', Target }) => {
        if (Target) relations.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', dir, Target) });
      },
    });
    return relations;
  };
  return { walk, relationsOf };
}

function partKey(path: string): string {
  return posix.resolve('/', path.replaceAll('\\', '/')).toLowerCase();
}

function walkXml(part: Uint8Array, visitor: Visitor): void {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > deepestNesting) throw new Error('the XML is nested too deeply');
    visitor.open(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(local(name));
  });
  if (visitor.text) {
    parser.on('text', visitor.text);
    parser.on('cdata', visitor.text);
  }
  const decoder = new TextDecoder();
  for (let start = 0; start < part.length; start += chunkSize) {
    parser.write(decoder.decode(part.subarray(start, start + chunkSize), { stream: true }));
  }
  parser.close();
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}
