import type { Language } from '../language/language.ts';
import type { DialectName } from '../settings/settings.ts';

export interface CommonOptions {
  readonly config?: string | undefined;
  readonly lang?: Language | undefined;
  readonly format?: string | undefined;
}

/** Of the commands that read the specs. */
export interface ProjectOptions extends CommonOptions {
  readonly out?: string | undefined;
  readonly dialect?: DialectName | undefined;
  readonly drafts?: boolean | undefined;
}
