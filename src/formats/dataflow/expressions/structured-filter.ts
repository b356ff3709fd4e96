import { refuse } from '../obstacle.ts';
import { formula, isNumeral, logical, numberLiteral, predicate, type Term, text, textLiteral } from '../term.ts';
import { differs, equals, orders } from './compare.ts';
import { asText, numberType } from './values.ts';

/** The filter does not say whether 5 is text or a number, and a column without a type may print it as 5.00. */
function spelledAs(field: Term, value: string): Term {
  if (field.traits.kind !== 'unknown' || !isNumeral(value)) return field;
  const written = asText(field);
  const isSame = predicate`CHARINDEX('.', ${written}) > 0 AND TRY_CAST(${written} AS ${numberType}) = ${numberLiteral(value)}`;
  return formula(text)`CASE WHEN ${isSame} THEN ${textLiteral(value)} ELSE ${written} END`;
}

function lowerTest(test: string, fieldOf: (name: string) => Term): Term {
  const [, name, operator, value = ''] = /^\s*([^:]+):(EQ|N|R):(.*)$/s.exec(test) ?? [];
  const unreadable = (): never => refuse('dataflow-filter-syntax', { filter: test });
  const field = fieldOf(name ?? unreadable());
  if (operator !== 'R') return (operator === 'EQ' ? equals : differs)(spelledAs(field, value), textLiteral(value));
  const [low, high, ...more] = value.split(':');
  if (more.length > 0 || !(low || high)) unreadable();
  const bound = (ordering: '>=' | '<=', edge: string | undefined): Term[] => {
    if (!edge) return [];
    const isNumber = isNumeral(edge) && field.traits.kind !== 'text';
    return [orders(field, ordering, isNumber ? numberLiteral(edge) : textLiteral(edge))];
  };
  return logical('and', [...bound('>=', low), ...bound('<=', high)]);
}

/** `field:EQ:value`, `field:N:value` and `field:R:low:high`, with commas between tests that must all hold. */
export function lowerStructuredFilter(filter: string, fieldOf: (name: string) => Term): Term {
  const tests = filter.split(/,(?=[^:,]+:(?:EQ|N|R):)/);
  return logical(
    'and',
    tests.map((test) => lowerTest(test, fieldOf)),
  );
}
