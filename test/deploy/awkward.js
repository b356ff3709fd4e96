import { copying, key, surrogate } from './scene.js';

const text = "It's /* here\nGO\n*/ $(x) $$ $sql$ $body$ $deploy$ :name \\\n\\q\n:r x\n100% {1} æøå";

export const awkwardText = {
  text,
  description: copying(
    { Id: 'int' },
    { Text: `N'${text.replaceAll("'", "''")}'` },
    { description: text },
    { Dst: { Id: { description: text } } },
  ),
};

/** Version 2 renames a column. */
export function awkwardNames(version) {
  const [first, second] = ['Nø]gle "1".x', "Vær'di $$ --"];
  const renamed = version === 1 ? { [second]: '' } : { "Ny]'. navn": { sourceColumn: second, previousName: second } };
  const [from, to] = ['[Kil]]de."Æ"]', "[Må]]l.'ø' /*]"];
  return {
    tables: { [from]: { [first]: 'nvarchar(5)', [second]: 'nvarchar(5)' }, [to]: { [first]: { description: 'Å' } } },
    mappings: [{ name: 'Blå]bær."x" \'y\' */', from, to, columns: { [first]: key, ...renamed } }],
  };
}

export const longNames = {
  tables: { Src: { Id: 'int' } },
  mappings: [0, 1].map((i) => ({
    name: `${'Æble'.repeat(31)}_${i}`,
    from: 'Src',
    to: `${'Mål_'.repeat(31)}_${i}`,
    columns: { Sk: surrogate, Id: key, Own: `${i}` },
  })),
};
