import { relative, resolve } from 'node:path';
import { isError } from '../diagnostics/diagnostic.ts';
import type { ProjectOptions } from './options.ts';
import { readProject } from './project.ts';
import { counted, diagnosticsJson, printDiagnostics, printJson, tally } from './report.ts';

export interface CheckOptions extends ProjectOptions {
  readonly annotate?: string;
}

const words = {
  da: { annotated: 'Kopi med markeringer' },
  en: { annotated: 'Marked copy' },
};

export async function run(paths: string[], options: CheckOptions): Promise<number> {
  const { model, diagnostics, base } = await readProject(paths, options);
  const { language } = model;
  const ok = !diagnostics.some(isError);
  let annotated: string[] = [];
  if (options.annotate !== undefined) {
    const { annotateWorkbooks } = await import('../project/annotate.ts');
    const copies = await annotateWorkbooks(diagnostics, resolve(options.annotate), language, base);
    annotated = copies.map((copy) => relative('.', copy));
  }
  if (options.format === 'json') {
    printJson({ ok, mappings: model.mappings.size, diagnostics: diagnosticsJson(diagnostics, language), annotated });
  } else {
    printDiagnostics(diagnostics, language, options.format);
    for (const file of annotated) console.log(`${words[language].annotated}: ${file}`);
    console.log(`${counted(model.mappings.size, ['mapping', 'mappings'])}: ${tally(diagnostics, language)}.`);
  }
  return ok ? 0 : 1;
}
