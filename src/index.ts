import { isError } from './diagnostics/diagnostic.ts';
import { asJson, type Problem } from './diagnostics/format.ts';
import { UsageError } from './diagnostics/usage-error.ts';
import { toDocument } from './model/document.ts';
import type { ModelDocument } from './model/document-schema.ts';
import { findHugo } from './pages/find-hugo.ts';
import { writeOutput } from './project/build.ts';
import { loadProject, type Project } from './project/load.ts';
import { loadSettings, type Overrides } from './project/settings.ts';
import { type Difference, verifyOutput } from './project/verify.ts';

export type { Difference, ModelDocument, Problem };
export { UsageError };

/** The command line's arguments and flags, with the same defaults. */
export interface Options extends Overrides {
  readonly specs?: readonly string[];
  readonly config?: string;
  readonly drafts?: boolean;
}

export interface Result {
  readonly ok: boolean;
  readonly diagnostics: readonly Problem[];
  /** What model.json holds. Missing when the specs have errors. */
  readonly model: ModelDocument | undefined;
}

async function open({ specs = [], config, drafts, ...overrides }: Options): Promise<[Project, Result]> {
  const project = await loadProject(specs, await loadSettings(config, overrides), { drafts });
  const ok = !project.diagnostics.some(isError);
  const diagnostics = project.diagnostics.map((each) => asJson(each, project.model.language));
  return [project, { ok, diagnostics, model: ok ? toDocument(project.model) : undefined }];
}

/** Problems in the specs are in the result. Wrong use or a faulty environment throws a `UsageError`. */
export async function check(options: Options = {}): Promise<Result> {
  const [, result] = await open(options);
  return result;
}

/** Writes nothing when the specs have errors. Where Hugo cannot be had, it writes the SQL and then throws. */
export async function build({ site = true, ...options }: Options & { readonly site?: boolean } = {}): Promise<Result> {
  const [project, result] = await open(options);
  if (!result.ok) return result;
  let advice = '';
  const hugo = site
    ? await findHugo((message) => {
        advice = message;
      })
    : undefined;
  await writeOutput(project, { site, hugo });
  if (site && hugo === undefined) throw new UsageError(advice);
  return result;
}

export async function verify(options: Options = {}): Promise<Result & { readonly differences: readonly Difference[] }> {
  const [project, result] = await open(options);
  const differences = result.ok ? verifyOutput(project) : [];
  return { ...result, ok: result.ok && differences.length === 0, differences };
}
