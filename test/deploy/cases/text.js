import { expect } from 'vitest';
import { readCatalogue } from '../../../src/database/catalogue.ts';
import { createSources, quoteTable, setRows } from '../../support/engines.js';
import { awkwardNames, awkwardText, longNames } from '../awkward.js';
import { copying, key } from '../scene.js';

export function textCases(play, { client }) {
  const ways = [
    ['hovedflow', (s, script) => s.db.runScript(script), true],
    [
      "the engine's own client",
      (s, script) => {
        const { status, output } = client(s.db, script, { stops: true });
        expect(status, output).toBe(0);
      },
      !!client,
    ],
  ];
  for (const [way, run, when] of ways) {
    const install = async (s, description, respell = (script) => script) => {
      const model = s.model(description);
      await createSources(s.db, model);
      await run(s, respell(s.files(model).get('deploy.sql')));
      expect(await s.drift(model)).toEqual([]);
      return model;
    };

    play(
      `${way}: a description and a rule's text stay text`,
      async (s) => {
        const model = await install(s, awkwardText.description);
        const { columns } = (await readCatalogue(s.db)).find(
          ({ name }) => name.schema === s.schema && /^dst$/i.test(name.name),
        );
        expect(columns[0].description).toBe(awkwardText.text);
        await s.set('Src', [{ Id: 1 }]);
        await s.load(model, 'M');
        expect(await s.rows('Dst')).toEqual([{ Id: 1, Text: awkwardText.text }]);
      },
      when,
    );

    play(
      `${way}: names with brackets, quotes, dots and æøå, also when they are renamed`,
      async (s) => {
        // Babelfish cannot read ]] in a name, and its QUOTENAME doubles quotes.
        const marks = s.isBabelfish ? '' : undefined;
        await install(s, awkwardNames(1, marks));
        const model = await install(s, awkwardNames(2, marks));
        const [source, destination] = [...model.tables.values()].sort((a, b) => a.deployed - b.deployed);
        await setRows(s.db, source, [Object.fromEntries(source.columns.map(({ name }) => [name, 'å']))]);
        await s.load(model, [...model.mappings.keys()][0]);
        expect((await s.db.query(`SELECT * FROM ${quoteTable(s.db, destination)}`)).map(Object.values)).toEqual([
          ['å', 'å'],
        ]);
      },
      when,
    );

    play(
      `${way}: a script with Windows line endings, on a session without QUOTED_IDENTIFIER`,
      async (s) => {
        const off = s.isPostgres ? '' : 'SET QUOTED_IDENTIFIER OFF;\nGO\n';
        const respell = (script) => script.replace(/^\uFEFF?/, `$&${off}`).replaceAll('\n', '\r\n');
        const model = await install(s, copying({ Id: 'int' }, { Id: key }, { history: 'Ja' }), respell);
        await s.set('Src', [{ Id: 1 }]);
        expect(await s.load(model, 'M')).toMatchObject({ rowsInserted: 1 });
      },
      when,
    );
  }

  play('long names that begin alike stay apart', async (s) => {
    // Babelfish cannot commit after it has looked up a sequence with so long a name.
    const model = s.model(longNames(!s.isBabelfish));
    await s.install(model);
    await s.set('Src', [{ Id: 1 }]);
    for (const [i, mapping] of [...model.mappings.values()].entries()) {
      await s.load(model, mapping.name);
      const table = quoteTable(s.db, model.tables.get(mapping.destination));
      expect(await s.db.query(`SELECT * FROM ${table}`)).toMatchObject([{ Id: 1, Own: i }]);
    }
    expect(await s.drift(model)).toEqual([]);
  });

  play('a description past 7,500 bytes is cut to fit', async (s) => {
    const model = s.model(copying({ Id: 'int' }, {}, {}, { Dst: { Id: { description: 'ø😀'.repeat(2000) } } }));
    await s.install(model);
    expect(await s.drift(model)).toEqual([]);
  });
}
