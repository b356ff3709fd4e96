// Times the sentences of a whole warehouse, which are a part of every build.
import { join } from 'node:path';
import { describeRule, plainText } from '../../dist/pages/sentences/index.js';
import { loadProject } from '../../dist/project/load.js';
import { resolveSettings } from '../../dist/settings/settings.js';
import { table } from './measure.js';
import { generateWarehouse } from './warehouse.js';

export async function benchSentences(folder) {
  const cwd = join(folder, 'sentences');
  await generateWarehouse(cwd, 1000);
  const { model } = await loadProject([], resolveSettings(), { cwd });
  const formulas = [...model.mappings.values()].flatMap((mapping) =>
    mapping.columns.filter(({ direct, rule }) => rule && !direct).map(({ rule }) => ({ expr: rule.expr, mapping })),
  );
  const rows = ['first, in Danish', 'then in English'].map((run, index) => {
    const language = ['da', 'en'][index];
    const [start, used] = [performance.now(), process.cpuUsage()];
    for (const { expr, mapping } of formulas) plainText(describeRule(expr, { language, mapping, model }));
    const { user, system } = process.cpuUsage(used);
    return [
      run,
      formulas.length,
      `${Math.round(performance.now() - start)} ms`,
      `${Math.round((user + system) / 1000)} ms`,
    ];
  });
  return table(['Run', 'Formulas', 'Time', 'CPU'], rows);
}
