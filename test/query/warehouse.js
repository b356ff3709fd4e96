import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runLoad } from '../../src/database/load.ts';
import { hasProcedure, tableOf } from '../../src/model/model.ts';
import { loadProject } from '../../src/project/load.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { createSources, deployModel, rowsOf, setRows } from '../support/engines.js';

const workbooks = ['1-kilder', '2-rensning', '3-datavarehus', '4-datamart'];
const paths = workbooks.map((name) => fileURLToPath(new URL(`../../specs/${name}.xlsx`, import.meta.url)));
export const { model: warehouse, diagnostics } = await loadProject(paths, resolveSettings());

const table = (columns, ...rows) =>
  rows.map((row) => Object.fromEntries(columns.split(' ').map((name, i) => [name, row[i]])));
const sites = (...rows) => table('Sted_id Navn Stedtype_kode Postnr Ret_ts', ...rows);
const placements = (...rows) =>
  table('Anbringelse_id Barn_id Sted_id Ansvarlig_enhed Startdato Annulleret Ret_ts', ...rows);
const postings = (...rows) => table('Regnskabsår Bilagsnr Bogføringsdato Konto Anbringelse_id Beløb_øre', ...rows);
const refunds = (...rows) => table('Måned Anbringelse_id Beløb', ...rows);

// biome-ignore format: rows
const nights = [
  {
    SOURCE_EP300_anbring_sted: sites(
      [1, ' Egely', 'pf', 'DK-8000', '2024-01-10 09:00:00'],
      [2, 'Søhuset', 'DØGN', '4600', '2024-01-10 09:00:00'],
      [3, 'TEST 1', 'PF', '0', '2024-01-10 09:00:00'],
    ),
    SOURCE_EP300_anbringelse: placements(
      [10, 1, 1, 'NORD', '2023-02-01', false, '2024-02-01 08:00:00'],
      [11, 2, 2, 'nord', '2024-02-01', false, '2024-02-01 08:00:00'],
      [12, 3, 2, 'SYD', '2024-02-01', false, '2024-02-01 08:00:00'],
    ),
    SOURCE_EP300_tilsyn: table('Tilsyn_id Sted_id Dato Vurdering', [1, 1, '2023-05-09', 2], [2, 1, '2024-01-09', 5]),
    SOURCE_ORG_enhed: table('Enhedskode Navn Overordnet_kode', ['BU', 'Børn og Unge', null], ['NORD', 'Team Nord', 'BU']),
    SOURCE_OES_postering: postings(
      [2023, 1, '2023-03-15', '5.28.21', 10, 2_000_000],
      [2024, 1, '2024-03-15', '5.28.21', 10, 3_000_000],
      [2024, 2, '2024-03-15', '5.28.23', 11, 9_000_050],
      [2024, 3, '2024-03-15', '3.22.01', null, 777_700],
    ),
    SOURCE_OES_refusion: refunds(['2024-03-01', 11, 10_000], ['2024-04-01', 11, 500]),
  },
  {
    SOURCE_EP300_anbring_sted: sites(
      [1, ' Egely', 'OPH', 'DK-8000', '2024-06-01 10:00:00'],
      [2, 'Søhuset', 'DØGN', '4600', '2024-01-10 09:00:00'],
    ),
    SOURCE_EP300_anbringelse: placements([12, 3, 2, 'SYD', '2024-02-01', true, '2024-07-01 08:00:00']),
    SOURCE_OES_postering: postings(
      [2024, 1, '2024-03-15', '5.28.21', 10, 3_000_000],
      [2024, 2, '2024-03-15', '5.28.23', 11, 9_000_050],
      [2024, 4, '2024-07-15', '5.28.20', 10, 4_000_000],
      [2024, 5, '2024-07-15', '5.28.20', 12, 100_000],
    ),
    SOURCE_OES_refusion: refunds(['2024-04-01', 11, 1000.5]),
  },
];

export function testWarehouse(database) {
  test('the sample warehouse loads from SOURCE to DM, night after night', async () => {
    const db = database();
    await createSources(db, warehouse);
    await deployModel(db, warehouse);
    const load = async (sources) => {
      for (const [name, rows] of Object.entries(sources)) await setRows(db, name, rows);
      for (const mapping of [...warehouse.mappings.values()].filter(hasProcedure))
        await runLoad(db, warehouse, mapping);
    };
    const rows = async (name, columns) => {
      const stored = await rowsOf(db, tableOf(warehouse, name));
      return stored.map((row) => columns.split(' ').map((column) => row[column])).sort();
    };
    const mart = () => rows('dm.udgift_pr_stedgruppe', 'År Stedgruppe AntalAnbringelser Udgift Refusion Nettoudgift');

    await load(nights[0]);
    expect(await mart()).toEqual([
      [2023, 'Familiepleje', 1, 20_000, 0, 20_000],
      [2024, 'Familiepleje', 1, 30_000, 0, 30_000],
      [2024, 'Institution', 1, 90_000.5, 10_500, 79_500.5],
    ]);

    // Egely's earlier expenses stay with the group that it was in, and the cancelled placement's go to Ukendt.
    for (const sources of [nights[1], {}]) {
      await load(sources);
      expect(await mart()).toEqual([
        [2023, 'Familiepleje', 1, 20_000, 0, 20_000],
        [2024, 'Familiepleje', 1, 30_000, 0, 30_000],
        [2024, 'Institution', 2, 130_000.5, 11_000.5, 119_000],
        [2024, 'Ukendt', 1, 1000, 0, 1000],
      ]);
    }
    expect(await rows('edw.dim_anbringelsessted', 'Navn Stedtype Tilsynsresultat SYS_ValidTo')).toEqual([
      ['Egely', 'Opholdssted', 'God', null],
      ['Egely', 'Plejefamilie', 'God', '2024-06-01'],
      ['Søhuset', 'Døgninstitution', 'Ikke vurderet', null],
      ['Ukendt', 'Ukendt', null, null],
    ]);
    const [[north]] = (await rows('edw.dim_enhed', 'EnhedId Sti')).filter(([, path]) => path === 'NORD < BU');
    expect(await rows('edw.fakta_anbringelse', 'AnbringelseNr AnsvarligEnhedId BetalendeEnhedId')).toEqual([
      [10, north, north],
      [11, north, north],
    ]);
  });
}
