import { problem, type Report } from '../diagnostics/diagnostic.ts';
import type { Place } from '../diagnostics/place.ts';
import { nameKey } from '../language/text.ts';
import type { Settings } from '../settings/settings.ts';
import { joinName, splitName } from './names.ts';
import type { SqlType } from './sql-type.ts';
import { parseType } from './types.ts';

export interface DeclaredFunction {
  readonly schema: string;
  readonly name: string;
  readonly parameters: readonly SqlType[];
  readonly returns: SqlType;
  readonly description: string | undefined;
}

/** By `declaredKey`. */
export type DeclaredFunctions = ReadonlyMap<string, DeclaredFunction>;

export function declaredKey({ schema, name }: { schema: string; name: string }): string {
  return nameKey(joinName([schema, name]));
}

export function declareFunctions(given: Settings['functions'], place: Place, report: Report): DeclaredFunctions {
  const declared = new Map<string, DeclaredFunction>();
  for (const [written, declaration] of Object.entries(given)) {
    const [schema, name, ...more] = splitName(written) ?? [];
    const typeOf = (text: string): SqlType | undefined =>
      parseType({ text, place: { ...place, node: written } }, report);
    const [returns, parameters] = [typeOf(declaration.returns), declaration.parameters.map(typeOf)];
    if (schema === undefined || name === undefined || more.length > 0 || /\$\(|\p{Cc}/u.test(written)) {
      report(problem('rule-function-name', place, { name: written }));
    } else if (returns !== undefined && parameters.every((type) => type !== undefined)) {
      const { description } = declaration;
      declared.set(declaredKey({ schema, name }), { schema, name, parameters, returns, description });
    }
  }
  return declared;
}
