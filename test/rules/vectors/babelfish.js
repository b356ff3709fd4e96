const read = (text, type) => [
  `CAST('${text}' + blank AS ${type})`,
  `TRY_CAST('${text}' + blank AS ${type})`,
  `TRY_CAST('${text}' AS ${type})`,
];

/** The vectors on which Babelfish 4.4 departs from what Microsoft's documentation says, by the page that says it. */
const documented = {
  'CHAR, NCHAR': ['CHAR(128)', 'CHAR(256)', 'CHAR(minus)', 'NCHAR(65536)'],
  REPLACE: ["REPLACE('a.b', '.', '\\1')"],
  LIKE: ["spaced LIKE '%b'", "'5!' LIKE '5!' ESCAPE '!'"],
  'Data type precedence': ['yes = 2'],
  'Unary operators': ['-tiny'],
  'Precision, scale, and length': [
    "CONCAT(CASE WHEN yes THEN 1 ELSE price END, '')",
    '2.0 / 3',
    '-2.0 / 3',
    'price / seven',
    '=3000000001 / 2',
    'CAST(0.0000009 AS decimal(30,10)) * CAST(1 AS decimal(30,10))',
  ],
  NULLIF: ['NULLIF(leap, old)'],
  ROUND: ['ROUND(seven, 2) / 2', "CONCAT(ROUND(123.4545, 2), '')"],
  POWER: ['POWER(2, -1)', 'POWER(2.5, 2)', 'POWER(2, 0.5)', 'POWER(2, 31)'],
  DATEDIFF: [
    'DATEDIFF(quarter, stamp, old)',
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
    'CAST(cash AS varchar(9))',
    'CAST(1234567e0 AS varchar(20))',
    'CAST(clock AS varchar(20))',
    'CONVERT(varchar(30), CAST(leap AS datetime), 126)',
    'CAST(bytes AS binary(3))',
    "EXACT_KEY('α') = EXACT_KEY('β')",
    ...read('0x1F', 'int'),
    ...read('1_000', 'int'),
    ...read('NaN', 'decimal(5,2)'),
    ...read('Infinity', 'float'),
    ...read('2024-01-02 24:00', 'date'),
  ],
};

/** Here the documentation gives no value. The vector holds what SQL Server is believed to do. */
const undocumented = [
  "UPPER('Straße é')",
  "LOWER('ΟΔΟΣ')",
  "'é' LIKE '[a-z]'",
  "id > 'FFFFFFFF-FFFF-FFFF-FFFF-00C04FC964FE'",
  'cash * cash',
  'CAST(0.00001e0 AS varchar(20))',
  "TRY_CAST('' AS float)",
  "TRY_CAST('1,234.56785' + blank AS money)",
  "TRY_CAST('$12' + blank AS money)",
  ...read('', 'int').slice(1),
  ...read('  ', 'int').slice(1),
  ...read('1e2', 'decimal(5,2)'),
  ...read('', 'date'),
];

export const babelfishDepartures = new Set([...Object.values(documented).flat(), ...undocumented]);
