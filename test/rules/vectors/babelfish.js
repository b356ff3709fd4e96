const read = (text, type) => [
  `CAST('${text}' + blank AS ${type})`,
  `TRY_CAST('${text}' + blank AS ${type})`,
  `TRY_CAST('${text}' AS ${type})`,
];

/** The vectors on which Babelfish 4.4 departs from what Microsoft's documentation says, by the page that says it. */
const documented = {
  'CHAR, NCHAR': ['CHAR(128)', 'CHAR(256)', 'CHAR(minus)', 'NCHAR(65536)'],
  REPLACE: ["REPLACE('a.b', '.', '\\1')"],
  LIKE: ["spaced LIKE '%b'", "'5!' LIKE '5!' ESCAPE '!'", "']' LIKE '[!]]' ESCAPE '!'"],
  'Data type precedence': ['yes = 2', 'cash % 3'],
  'Unary operators': ['-tiny'],
  'Precision, scale, and length': [
    "CONCAT(CASE WHEN yes THEN 1 ELSE price END, '')",
    "1.0 / CHARINDEX('n', long)",
    'CAST(0.0000009 AS decimal(30,10)) * CAST(1 AS decimal(30,10))',
  ],
  'int, bigint, smallint, and tinyint': ['=3000000001 / 2'],
  Constants: [
    "TRY_CAST('1,234.56785' + blank AS money)",
    "TRY_CAST('$12' + blank AS money)",
    "TRY_CAST('$-23' + blank AS money)",
  ],
  'money and smallmoney': read('¢12', 'money').slice(1),
  date: ["CAST('08:30' AS date)"],
  time: [
    ...read('2024-01-02 24:00', 'date'),
    ...['4am', '4 PM', '13:01 PM', '00:01 PM'].flatMap((text) => read(text, 'time(0)')),
    ...read('12:30:20:1', 'time(3)'),
  ],
  'LAG, LEAD': ['LAG(n, -n) OVER (ORDER BY n)', 'LEAD(n, -n) OVER (ORDER BY n)'],
  NULLIF: ['NULLIF(leap, old)'],
  ROUND: [
    'ROUND(seven, 2) / 2',
    'ROUND(minus, -1)',
    'ROUND(CAST(748.58 AS decimal(6,2)), -3)',
    "CONCAT(ROUND(123.4545, 2), '')",
  ],
  POWER: ['POWER(2, -1)', 'POWER(2.5, 2)', 'POWER(2, 0.5)', 'POWER(2, 31)'],
  DATEDIFF: [
    'DATEDIFF(quarter, stamp, old)',
    "DATEDIFF(ms, '2005-12-31 23:59:59.9999999', '2006-01-01')",
    "DATEDIFF(week, '2024-01-06', '2024-01-07')",
    "DATEDIFF(week, '2024-01-07', '2024-01-13')",
    "DATEDIFF(week, '2024-01-07', '2024-01-06')",
  ],
  DATEFROMPARTS: ['DATEFROMPARTS(minus, 1, 1)', 'DATEFROMPARTS(10000, 1, 1)'],
  'CAST and CONVERT': [
    'CONVERT(date, anyDanish, 105)',
    "CONVERT(date, '2024-01-02 03:04:05', 120)",
    'TRY_CAST(price AS int)',
    'CAST(debt AS decimal(5,2))',
    'CAST(small AS varchar(2))',
    'CAST(small AS nvarchar(2))',
    'CAST(price AS varchar(3))',
    'TRY_CAST(price AS varchar(3))',
    'CAST(EXP(10) AS varchar(20))',
    'CAST(clock AS varchar(20))',
    'CONVERT(varchar(30), CAST(leap AS datetime), 126)',
    'CAST(bytes AS binary(3))',
    "EXACT_KEY('α') = EXACT_KEY('β')",
    ...read('0x1F', 'int'),
    ...read('1_000', 'int'),
    ...read('NaN', 'decimal(5,2)'),
    ...read('Infinity', 'float'),
  ],
};

/** Here the documentation gives no value. The vector holds what SQL Server is believed to do. */
const undocumented = [
  "UPPER('Straße é')",
  "LOWER('ΟΔΟΣ')",
  "'é' LIKE '[a-z]'",
  "IIF(yes, CHAR(65), padded) + '|'",
  "COALESCE(NCHAR(248), padded) + '|'",
  "id > 'FFFFFFFF-FFFF-FFFF-FFFF-00C04FC964FE'",
  // The number of digits is documented, but not whether the rest is cut or rounded, nor the width of an exponent.
  '2.0 / 3',
  '-2.0 / 3',
  'price / seven',
  'ABS(price) / seven',
  'cash * cash',
  'CAST(cash AS varchar(9))',
  'CAST(1234567e0 AS varchar(20))',
  'CAST(0.00001e0 AS varchar(20))',
  "TRY_CAST('' AS float)",
  ...read('', 'int').slice(1),
  ...read('  ', 'int').slice(1),
  ...read('1e2', 'decimal(5,2)'),
  ...read('', 'date'),
];

/** Of those above, the ones on which Babelfish 6.5 gives the expected value. */
const mended = [
  "1.0 / CHARINDEX('n', long)",
  'CHAR(256)',
  'CHAR(minus)',
  'NCHAR(65536)',
  "EXACT_KEY('α') = EXACT_KEY('β')",
  "CONCAT(CASE WHEN yes THEN 1 ELSE price END, '')",
  '2.0 / 3',
  '-2.0 / 3',
  'price / seven',
  'cash * cash',
  'CAST(0.0000009 AS decimal(30,10)) * CAST(1 AS decimal(30,10))',
  'cash % 3',
  'ROUND(seven, 2) / 2',
  "CONCAT(ROUND(123.4545, 2), '')",
  'ABS(price) / seven',
  'DATEDIFF(quarter, stamp, old)',
  "DATEDIFF(week, '2024-01-06', '2024-01-07')",
  "DATEDIFF(week, '2024-01-07', '2024-01-13')",
  "DATEDIFF(week, '2024-01-07', '2024-01-06')",
  "CAST('' + blank AS date)",
  "CONVERT(date, '2024-01-02 03:04:05', 120)",
  'TRY_CAST(price AS int)',
  'CAST(debt AS decimal(5,2))',
  'CAST(cash AS varchar(9))',
  'CONVERT(date, anyDanish, 105)',
  'CAST(bytes AS binary(3))',
  'CAST(EXP(10) AS varchar(20))',
];

export function babelfishDepartures(version) {
  const all = [...Object.values(documented).flat(), ...undocumented];
  return new Set(version < 6 ? all : all.filter((formula) => !mended.includes(formula)));
}
