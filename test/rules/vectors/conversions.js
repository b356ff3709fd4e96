import { fails } from '../evaluate.js';

/** Text that is read as a type, both by CAST and by TRY_CAST, which gives NULL where CAST fails. */
// biome-ignore format: a type a line
const readings = {
  int: [[' 12 ', 12], ['-0042', -42], ['+1', 1], ['', 0], ['  ', 0], ['1.5', fails], ['1,5', fails], ['1 000', fails], ['1e3', fails], ['0x1F', fails],
    ['1_000', fails], ['tolv', fails], ['2147483647', 2147483647], ['2147483648', fails]],
  tinyint: [['255', 255], ['256', fails], ['-1', fails]],
  bigint: [['5000000000', 5000000000], ['9223372036854775808', fails]],
  'decimal(5,2)': [['1.005', 1.01], ['-.5', -0.5], ['5.', 5], ['999.994', 999.99], ['999.995', fails], ['', fails], ['1,5', fails], ['1e2', fails], ['NaN', fails]],
  money: [['1,234.56785', 1234.5679], ['$12', 12], ['$-23', -23], ['¢12', 12], ['', 0], ['x', fails]],
  float: [['1e3', 1000], [' -1.5 ', -1.5], ['', 0], ['1,5', fails], ['Infinity', fails], ['1e999', fails]],
  bit: [['1', 1], ['0', 0], ['TRUE', 1], ['false', 0], ['2', 1], ['', 0], ['ja', fails], ['yes', fails]],
  date: [['2024-02-29', '2024-02-29'], ['20240229', '2024-02-29'], [' 2024-1-2 ', '2024-01-02'], ['2024/01/02', '2024-01-02'], ['240102', '2024-01-02'],
    ['2024-01-02T23:59:59.9999999', '2024-01-02'], ['2024-01-02 23:00:00+02:00', '2024-01-02'], ['', '1900-01-01'], ['2023-02-29', fails], ['2024-13-01', fails],
    ['0000-01-01', fails], ['01-02-2024', fails], ['01/02/2024', fails], ['Jan 2 2024', fails], ['today', fails], ['2024-01-02 24:00', fails]],
  datetime: [['2024-01-02', '2024-01-02 00:00:00'], ['2024-01-02 03:04:05.678', '2024-01-02 03:04:05.677'], ['2024-01-02 23:59:59.999', '2024-01-03 00:00:00'],
    ['2024-01-02 1:30 PM', '2024-01-02 13:30:00'], ['1752-12-31', fails]],
  smalldatetime: [['2024-01-02 03:04:29.998', '2024-01-02 03:04:00'], ['2024-01-02 03:04:29.999', '2024-01-02 03:05:00'],
    ['2024-01-02 03:04:30', '2024-01-02 03:05:00'], ['2080-01-01', fails]],
  'datetime2(0)': [['2024-01-02T03:04:05.5Z', '2024-01-02 03:04:06']],
  'time(0)': [['8:30', '08:30:00'], ['2024-01-02 03:04:05', '03:04:05'], ['25:00', fails], ['4am', '04:00:00'], ['4 PM', '16:00:00'],
    ['12:01 AM', '00:01:00'], ['00:01 AM', '00:01:00'], ['13:01 PM', '13:01:00'], ['13:01 AM', fails], ['00:01 PM', fails]],
  'time(3)': [['12:30:20:1', '12:30:20.001'], ['12:30:20.1', '12:30:20.1']],
  uniqueidentifier: [['6f9619ff-8b86-d011-b42d-00c04fc964ff', '6F9619FF-8B86-D011-B42D-00C04FC964FF'], ['6f9619ff', fails], ['', fails],
    ['6f9619ff-8b86-d011-b42d-00c04fc964ffmere', '6F9619FF-8B86-D011-B42D-00C04FC964FF']],
};

// Adding the empty column keeps the text from being read before it reaches the engine.
const read = Object.entries(readings).flatMap(([type, pairs]) =>
  pairs.flatMap(([text, value]) => [
    [`CAST('${text}' + blank AS ${type})`, value],
    [`TRY_CAST('${text}' + blank AS ${type})`, value === fails ? null : value],
    [`TRY_CAST('${text}' AS ${type})`, value === fails ? null : value],
  ]),
);

// biome-ignore format: a table of styles
const styles = {
  1: '01/02/24', 2: '24.01.02', 3: '02/01/24', 4: '02.01.24', 5: '02-01-24', 10: '01-02-24', 11: '24/01/02', 12: '240102', 23: '2024-01-02',
  101: '01/02/2024', 102: '2024.01.02', 103: '02/01/2024', 104: '02.01.2024', 105: '02-01-2024', 110: '01-02-2024', 111: '2024/01/02', 112: '20240102',
  20: '2024-01-02 03:04:05', 120: '2024-01-02 03:04:05', 21: '2024-01-02 03:04:05.007', 121: '2024-01-02 03:04:05.007',
  126: '2024-01-02T03:04:05.007', 127: '2024-01-02T03:04:05.007',
};

const styled = Object.entries(styles).flatMap(([style, text]) => [
  [`CONVERT(varchar(30), old, ${style})`, text],
  [`CAST(CONVERT(${text.includes(':') ? 'datetime2' : 'date'}, '${text}', ${style}) AS date)`, '2024-01-02'],
]);

// biome-ignore format: a vector a line
export const conversions = [
  ...read,
  ...styled,
  ["CONVERT(date, '2024-01-02 03:04:05', 120)", '2024-01-02'], ["CONVERT(date, '20240102', 112)", '2024-01-02'],
  ["CONVERT(date, '1-2-2024', 105)", '2024-02-01'], ["CONVERT(date, '31-12-49', 5)", '2049-12-31'], ["CONVERT(date, '01-01-50', 5)", '1950-01-01'],
  ["CONVERT(date, '31-02-2024', 105)", fails], ["TRY_CONVERT(date, '31-02-2024', 105)", null], ["TRY_CONVERT(date, '01-02-24', 105)", null],
  ["CONVERT(datetime, '02-01-2024 13:14', 105)", '2024-01-02 13:14:00'], ["CONVERT(time(0), '13:14:15', 108)", '13:14:15'], ["CONVERT(date, noText, 105)", null],
  ["CONVERT(varchar(8), old, 108)", '03:04:05'], ["CONVERT(varchar(8), clock, 8)", '08:30:15'], ["CONVERT(char(6), leap, 112)", '202402'],
  ["CONVERT(varchar(30), leap, 120)", '2024-02-29'], ["CONVERT(varchar(30), stamp, 121)", '2023-12-31 23:59:58.765432'],
  ["CONVERT(varchar(30), CAST(leap AS datetime), 126)", '2024-02-29T00:00:00'], ["CONVERT(varchar(10), noDate, 105)", null],
  ["CONVERT(varchar(10), anyDate, 105)", '29-02-2024'], ["CAST(CONVERT(char(8), leap, 112) AS int)", 20240229],

  ["CONVERT(varchar(10), stamp, 105)", '31-12-2023'], ["CONVERT(varchar(19), stamp, 120)", '2023-12-31 23:59:58'],

  ["TRY_CAST(price AS int)", 12], ["CAST(price AS int)", 12], ["CAST(debt AS int)", -2], ["CAST(ratio AS int)", 2], ["CAST(cash AS int)", 11], ["CAST(yes AS int)", 1],
  ["CAST(big AS int)", fails], ["TRY_CAST(big AS int)", null], ["CAST(minus AS tinyint)", fails], ["TRY_CAST(small AS tinyint)", null],
  ["CAST(debt AS decimal(5,2))", -2.68], ["CAST(price AS decimal(2,1))", fails], ["TRY_CAST(price AS decimal(2,1))", null], ["CAST(ratio AS decimal(5,0))", 3],
  ["CAST(seven AS decimal(5,2)) / 2", 3.5], ["CAST(seven AS float) / 2", 3.5], ["CAST(10.3496847 AS money)", 10.3497], ["CAST(big AS smallmoney)", fails],
  ["CAST(minus AS bit)", 1], ["CAST(0.1 AS bit)", 1], ["CAST(zero AS bit)", 0], ["CAST(noInt AS bit)", null], ["CAST(NULL AS int)", null],
  ["CAST(seven > 1 AS int)", 1], ["CAST(noInt > 1 AS bit)", 0], ["CAST(noText AS date)", null], ["TRY_CAST(1e300 AS real)", null],
  ["CAST(anyDecimal AS int)", 12], ["CAST(anyDigits AS int)", 12], ["TRY_CAST(anyText AS int)", null], ["CAST(anyBit AS int)", 1], ["CAST(anyInt AS bit)", 1],

  ["CAST(word AS nvarchar(3))", 'Blå'], ["CAST(word AS varchar(20))", 'Blåbærgrød'], ["CAST('a' AS char(3)) + '|'", 'a  |'], ["CAST(padded AS varchar(9))", 'Ab   '],
  ["CAST(minus AS varchar(5))", '-7'], ["CAST(small AS varchar(2))", '*'], ["CAST(small AS nvarchar(2))", fails], ["CAST(price AS varchar(3))", fails],
  ["TRY_CAST(price AS varchar(3))", null], ["CAST(price AS varchar(9))", '12.50'], ["CAST(0.5 AS varchar(9))", '0.5'], ["CAST(cash AS varchar(9))", '10.65'],
  ["CAST(yes AS char(1))", '1'], ["CAST(ratio AS varchar(20))", '2.5'], ["CAST(1234567e0 AS varchar(20))", '1.23457e+006'], ["CAST(123456e0 AS varchar(20))", '123456'],
  ["CAST(0.00001e0 AS varchar(20))", '1e-005'], ["CAST(0e0 AS varchar(20))", '0'], ["CAST(single AS varchar(20))", '0.1'],
  ["CAST(leap AS varchar(7))", '2024-02'], ["CAST(stamp AS varchar(30))", '2023-12-31 23:59:58.765432'], ["CAST(clock AS varchar(20))", '08:30:15.250'],
  ["CAST(id AS char(36))", '6F9619FF-8B86-D011-B42D-00C04FC964FF'], ["CAST(anyInt AS varchar(5))", '12'],

  ["CAST(stamp AS date)", '2023-12-31'], ["CAST(stamp AS time(0))", '23:59:59'], ["CAST(stamp AS datetime)", '2023-12-31 23:59:58.767'],
  ["CAST(stamp AS smalldatetime)", '2024-01-01 00:00:00'], ["CAST(leap AS datetime2)", '2024-02-29 00:00:00'], ["CAST(clock AS datetime2(3))", '1900-01-01 08:30:15.25'],
  ["CAST(anyDate AS datetime)", '2024-02-29 00:00:00'], ["CAST('2024-01-01 01:30+02:00' + blank AS datetimeoffset) = zoned", 1],
  ["CAST(anyDanish AS date)", fails], ["TRY_CAST(anyDanish AS date)", null], ["CONVERT(date, anyDanish, 105)", '2024-02-01'],
  ["CAST(anyIso AS datetime)", '2024-02-01 00:00:00'], ["CAST(anyOld AS datetime)", '2024-01-02 03:04:05.007'], ["CAST(anyOld AS date)", '2024-01-02'],
  ["TRY_CAST(big AS decimal(5,1))", null], ["CAST(seven AS money)", 7], ["TRY_CAST(3000000000 AS int)", null], ["CAST(leap AS datetimeoffset) > zoned", 1],
  ["CAST(bytes AS binary(3))", '0x0A0B00'], ["CAST(bytes AS varbinary(1))", '0x0A'],
  ["CAST(memo AS int)", 20240229], ["memo + 1", 20240230], ["TRY_CAST(memo AS date)", '2024-02-29'], ["TRY_CAST(REPLICATE(word, 500) AS int)", null],
  ["CONVERT(datetimeoffset, leap, 120) > zoned", 1], ["CAST('08:30' AS date)", '1900-01-01'], ["CAST(EXP(10) AS varchar(20))", '22026.5'],
  ["DATEPART(hour, CAST(DATEADD(second, 1, stamp) AS time(0))) < 24", 1],
];
