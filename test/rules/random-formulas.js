import fc from 'fast-check';

const one = (...choices) => fc.constantFrom(...choices);

/** `form('LEFT($, $)', a, b)` fills each $ with a random formula. */
function form(template, ...parts) {
  return fc.tuple(...parts).map((texts) => {
    let next = 0;
    return template.replaceAll('$', () => texts[next++]);
  });
}

const leaves = {
  text: one(
    'word',
    'spaced',
    'narrow',
    'padded',
    'blank',
    'noText',
    'digits',
    'long',
    "'b'",
    "'AB '",
    "'Æ'",
    "' '",
    "'12'",
  ),
  int: one('seven', 'minus', 'zero', 'noInt', 'small', '1', '2', '3', '12'),
  exact: one('price', 'debt', 'cash', 'big', 'tiny', '0.5', '2.25'),
  date: one('leap', 'ultimo', 'noDate', 'stamp', 'old'),
  test: one('yes', 'nay', 'noBit'),
};

const part = one('year', 'quarter', 'month', 'dayofyear', 'day', 'week', 'hour', 'minute', 'second');
const dayPart = one('year', 'quarter', 'month', 'day', 'week', 'weekday');
const operator = one('+', '-', '*', '/', '%');
const comparison = one('=', '<>', '<', '<=', '>', '>=');

function growths({ text, int, exact, date, test }) {
  const choices = (value) => [
    form('IIF($, $, $)', test, value, value),
    form('CASE WHEN $ THEN $ WHEN $ THEN $ END', test, value, test, value),
    form('$($, $)', one('COALESCE', 'ISNULL', 'NULLIF'), value, value),
  ];
  const number = fc.oneof(int, exact);
  return {
    text: [
      ...choices(text),
      form('$($)', one('TRIM', 'LTRIM', 'RTRIM', 'UPPER', 'LOWER', 'REVERSE'), text),
      form('$($, $)', one('LEFT', 'RIGHT'), text, int),
      form('REPLICATE($, $)', text, leaves.int),
      form('SUBSTRING($, $, $)', text, int, int),
      form('$($, $, $)', one('REPLACE', 'CONCAT_WS'), text, text, text),
      form('STUFF($, $, $, $)', text, int, int, text),
      form('CONCAT($, $)', text, fc.oneof(text, number)),
      form('($ + $)', text, text),
      form('CAST($ AS $)', fc.oneof(text, int), one('nvarchar(30)', 'varchar(12)', 'char(12)')),
      form('CONVERT(varchar(10), $, $)', date, one('23', '105', '112')),
      form('CASE $ WHEN $ THEN $ ELSE $ END', text, text, text, text),
    ],
    int: [
      ...choices(int),
      form('($ $ $)', int, operator, int),
      form('$($)', one('ABS', 'SIGN', '-', 'FLOOR'), int),
      form('LEN($)', text),
      form('CHARINDEX($, $)', text, text),
      form('$($ AS int)', one('CAST', 'TRY_CAST'), fc.oneof(text, exact, test)),
      form('$($)', one('YEAR', 'MONTH', 'DAY'), date),
      form('DATEPART($, $)', fc.oneof(dayPart, one('iso_week')), date),
      form('DATEDIFF($, $, $)', part, date, date),
    ],
    exact: [
      ...choices(exact),
      form('($ $ $)', exact, operator, number),
      form('$($)', one('ABS', 'SIGN', '-', 'FLOOR', 'CEILING'), exact),
      form('ROUND($, $)', exact, one('0', '1', '-1')),
      form('$($ AS $)', one('CAST', 'TRY_CAST'), fc.oneof(number, text), one('decimal(6,1)', 'money', 'bigint')),
    ],
    date: [
      ...choices(date),
      form('DATEADD($, $, $)', dayPart, leaves.int, date),
      form('EOMONTH($, $)', date, one('0', 'minus', 'seven')),
      form('CAST($ AS $)', date, one('date', 'datetime2(3)')),
      form('DATEFROMPARTS(2024, $, $)', int, int),
    ],
    test: [
      ...[text, number, date].flatMap((value) => [
        form('$ $ $', value, comparison, value),
        form('$ $ ($, $)', value, one('IN', 'NOT IN'), value, value),
        form('$ BETWEEN $ AND $', value, value, value),
        form('$ IS NULL', value),
      ]),
      form('$ LIKE $', text, one("'%b%'", "'a_'", "'[a-c]%'", "'%[^0-9]%'", "'%Ø_'")),
      form('EXACT($, $)', text, text),
      form('($ $ $)', test, one('AND', 'OR'), test),
      form('NOT ($)', test),
    ],
  };
}

function grown(smaller) {
  return Object.fromEntries(
    Object.entries(growths(smaller)).map(([kind, forms]) => [kind, fc.oneof(leaves[kind], leaves[kind], ...forms)]),
  );
}

/** Formulas over the columns of `row` whose types agree, at most `depth` calls deep. */
export function typedFormulas(depth) {
  let kinds = leaves;
  for (let level = 0; level < depth; level++) kinds = grown(kinds);
  return fc.oneof(...Object.values(kinds));
}
