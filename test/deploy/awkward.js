import { bracket } from '../../src/rules/names.ts';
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

/** Version 2 renames a column. `marks` are the engines' own quoting characters. */
export function awkwardNames(version, marks = `]"'`) {
  const [first, second] = [`Nø${marks}gle 1.x`, `Vær${marks}di $$ --`];
  const renamed =
    version === 1 ? { [second]: '' } : { [`Ny${marks}. navn`]: { sourceColumn: second, previousName: second } };
  const [from, to] = [`Kil${marks}de.Æ`, `Må${marks}l.ø /*`].map(bracket);
  return {
    tables: { [from]: { [first]: 'nvarchar(5)', [second]: 'nvarchar(5)' }, [to]: { [first]: { description: 'Å' } } },
    mappings: [{ name: `Blå${marks}bær.x */`, from, to, columns: { [first]: key, ...renamed } }],
  };
}

export const longNames = (numbered = true) => ({
  tables: { Src: { Id: 'int' } },
  mappings: [0, 1].map((i) => ({
    name: `Æ${'able'.repeat(31)}_${i}`,
    from: 'Src',
    to: `Å${'long'.repeat(31)}_${i}`,
    columns: { ...(numbered && { Sk: surrogate }), Id: key, Own: `${i}` },
  })),
});
