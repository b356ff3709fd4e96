import type { Routine } from '../routine.ts';
import { render } from '../template.ts';
import { dollarQuote, quoting } from './quoting.ts';

export type SupportFunction =
  | 'as_text'
  | 'charindex'
  | 'code_to_text'
  | 'comparable'
  | 'datediff'
  | 'divide'
  | 'fit_text'
  | 'float_to_numeric'
  | 'float_to_text'
  | 'guid_order'
  | 'in_range'
  | 'like_regex'
  | 'lower_case'
  | 'null_if'
  | 'replace_text'
  | 'replicate'
  | 'round_moment'
  | 'server_time'
  | 'stuff'
  | 'to_guid'
  | 'to_instant'
  | 'to_moment'
  | 'to_number'
  | 'to_xml'
  | 'upper_case';

/** The functions that give PostgreSQL SQL Server's meaning, each after those that it calls. */
export function supportRoutines(schemaName: string): Routine[] {
  const schema = quoting.identifier(schemaName);
  const quote = dollarQuote(schema).split(schema)[0];
  return (['text', 'numbers', 'dates'] as const)
    .flatMap((topic) => render(`postgres/support/${topic}`, { schema, quote }).split(/\n\n(?=CREATE )/))
    .map((statement) => {
      const [, name = '', parameters = ''] = /(\w+)\(([^)]*)\)/.exec(statement.replace(schema, '')) ?? [];
      const types = parameters.split(',').map((parameter) => parameter.trim().split(' ')[1]);
      return { kind: 'function', name, signature: types.join(', '), definition: statement, afterwards: [] };
    });
}
