import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { writeWorkbook } from '../../formats/workbook/write.ts';
import type { Language } from '../../language/language.ts';
import { configFileName } from '../../settings/settings.ts';
import { sharedFiles, textFiles } from './files.ts';
import { starterFile, starterSpec } from './starter.ts';

export interface ProjectFile {
  readonly path: string;
  readonly isNew: boolean;
  /** What a file that was there already should also say. */
  readonly missingLines: readonly string[];
}

/** Writes the files of a project that `dir` lacks. None is ever overwritten. */
export async function createProject(dir: string, language: Language): Promise<ProjectFile[]> {
  const contents: Record<string, string | Uint8Array> = {};
  // In a clone of a project, an invented mapping would end up among the real ones.
  const specs = await readdir(join(dir, 'specs')).catch(() => []);
  if (specs.length === 0 && !existsSync(join(dir, configFileName))) {
    contents[`specs/${starterFile(language)}`] = await writeWorkbook(starterSpec(language), language, {
      emptySections: true,
    });
  }

  const files: ProjectFile[] = [];
  for (const [path, content] of Object.entries({ ...contents, ...textFiles(language) })) {
    const isNew = await create(join(dir, path), content);
    const lines = (await readFile(join(dir, path), 'utf8').catch(() => '')).split(/\r?\n/);
    files.push({ path, isNew, missingLines: sharedFiles[path]?.filter((line) => !lines.includes(line)) ?? [] });
  }
  return files;
}

async function create(path: string, content: string | Uint8Array): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    // The next run would keep half a file.
    if (syscall === 'write') await rm(path, { force: true });
    throw new UsageError(`Cannot create ${path} (${code}).`);
  }
}
