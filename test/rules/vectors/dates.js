import { fails } from '../evaluate.js';

// biome-ignore format: a vector a line
export const dates = [
  ['YEAR(stamp)', 2023], ['YEAR(noDate)', null], ["YEAR('2024-01-02')", 2024], ['YEAR(0)', 1900], ['YEAR(anyDate)', 2024], ['YEAR(leap) / 100', 20],
  ['MONTH(old)', 1], ['MONTH(noDate)', null], ['DAY(leap)', 29], ['DAY(old)', 2], ['DAY(word)', fails], ['DAY(NULL)', null],
  ['DATEPART(quarter, stamp)', 4], ['DATEPART(dy, leap)', 60], ['DATEPART(hour, stamp)', 23], ['DATEPART(minute, clock)', 30],
  ['DATEPART(second, stamp)', 58], ['DATEPART(ms, stamp)', 765], ['DATEPART(ms, old)', 7], ['DATEPART(day, noDate)', null],
  ['DATEPART(weekday, leap)', 4], ['DATEPART(weekday, stamp)', 7], ["DATEPART(weekday, '2024-01-01')", 1], ['2 * DATEPART(weekday, leap)', 8],
  ["DATEPART(week, '2023-01-01')", 1], ["DATEPART(week, '2023-01-02')", 2], ["DATEPART(week, '2024-01-07')", 1], ["DATEPART(week, '2012-12-31')", 54],
  ["DATEPART(iso_week, '2021-01-03')", 53], ["DATEPART(iso_week, '2024-12-30')", 1], ["DATEPART(iso_week, '2023-01-01')", 52],
  ["DATEPART(week, '2007-04-21')", 16], ["DATEPART(weekday, '2007-04-21')", 6], ['MONTH(word)', fails], ["YEAR('9999-12-31 23:59:59.9999999')", 9999], ['YEAR(blank)', 1900], ['DAY(ultimo)', 31],
  ["YEAR('12:10:30')", 1900], ["DATEPART(ms, '00:00:01.1234567')", 123], ["DATEPART(hour, '2007-10-30 12:15:32 +05:10')", 12],

  ['DATEADD(month, 1, ultimo)', '2024-02-29'], ['DATEADD(month, -2, ultimo)', '2023-11-30'], ['DATEADD(year, 1, leap)', '2025-02-28'],
  ['DATEADD(quarter, 1, ultimo)', '2024-04-30'], ['DATEADD(day, minus, leap)', '2024-02-22'], ['DATEADD(week, 1, leap)', '2024-03-07'],
  ['DATEADD(weekday, 2, leap)', '2024-03-02'], ['DATEADD(day, 1.9, leap)', '2024-03-01'], ['DATEADD(day, noInt, leap)', null],
  ['DATEADD(day, 1, noDate)', null], ['DATEADD(second, 2, stamp)', '2024-01-01 00:00:00.765432'], ['DATEADD(hour, 16, clock)', '00:30:15.25'],
  ['DATEADD(ms, 2, old)', '2024-01-02 03:04:05.01'], ['old - 2', '2023-12-31 03:04:05.007'],
  ['DATEADD(month, DATEDIFF(month, 0, leap), 0)', '2024-02-01 00:00:00'], ['CAST(DATEADD(day, 1, anyDate) AS date)', '2024-03-01'],
  ["DATEADD(hour, 1, zoned) = '2024-01-01 00:30:00'", 1],
  ["DATEADD(month, 1, '2024-08-31')", '2024-09-30 00:00:00'], ["DATEADD(ms, 2, '2024-01-02')", '2024-01-02 00:00:00.003'],
  ["CONVERT(varchar(30), DATEADD(day, 1, '2024-01-02'), 121)", '2024-01-03 00:00:00.000'], ['DATEADD(day, -1.9, leap)', '2024-02-28'],
  ['DATEADD(day, big, leap)', fails], ['DATEADD(day, 1, word)', fails], ["DATEADD(minute, 1, '08:30')", '1900-01-01 08:31:00'],
  ['DATEADD(second, -30, CAST(leap AS smalldatetime))', '2024-02-29 00:00:00'], ['DATEADD(second, 30, CAST(leap AS smalldatetime))', '2024-02-29 00:01:00'],

  ['DATEDIFF(year, stamp, old)', 1], ['DATEDIFF(quarter, stamp, old)', 1], ['DATEDIFF(month, ultimo, leap)', 1], ['DATEDIFF(month, leap, stamp)', -2],
  ['DATEDIFF(day, ultimo, leap)', 29], ['DATEDIFF(day, stamp, old)', 2], ['2 * DATEDIFF(day, ultimo, leap)', 58], ['DATEDIFF(day, noDate, leap)', null],
  ["DATEDIFF(week, '2024-01-06', '2024-01-07')", 1], ["DATEDIFF(week, '2024-01-07', '2024-01-13')", 0], ["DATEDIFF(week, '2024-01-07', '2024-01-06')", -1],
  ['DATEDIFF(hour, stamp, old)', 28], ["DATEDIFF(minute, stamp, '2024-01-01')", 1], ["DATEDIFF(second, stamp, '2024-01-01')", 2],
  ["DATEDIFF(ms, stamp, '2024-01-01')", 1235], ['DATEDIFF(hour, ultimo, leap)', 696], ['DATEDIFF(minute, 0, clock)', 510],
  ["DATEDIFF(second, '1900-01-01', leap)", fails], ["DATEDIFF(minute, zoned, '2024-01-01')", 30], ['DATEDIFF(day, anyDate, leap)', 0],
  ["DATEDIFF_BIG(second, '1900-01-01', leap)", 3918153600], ['DATEDIFF_BIG(day, leap, noDate)', null],
  ['DATEDIFF(weekday, ultimo, leap)', 29], ['DATEDIFF_BIG(weekday, leap, ultimo)', -29], ['DATEDIFF(day, word, leap)', fails],
  ["DATEDIFF(minute, '08:00', clock)", 30], ['DATEDIFF(day, clock, clock)', 0], ["DATEDIFF(ms, '2005-12-31 23:59:59.9999999', '2006-01-01')", 1],

  ['DATEFROMPARTS(2024, 2, 29)', '2024-02-29'], ['DATEFROMPARTS(2023, 2, 29)', fails], ['DATEFROMPARTS(2024, 13, 1)', fails],
  ['DATEFROMPARTS(minus, 1, 1)', fails], ['DATEFROMPARTS(10000, 1, 1)', fails], ['DATEFROMPARTS(noInt, 1, 1)', null],
  ["DATEFROMPARTS(YEAR(leap), seven, '1')", '2024-07-01'],
  ['EOMONTH(old)', '2024-01-31'], ['EOMONTH(ultimo, 1)', '2024-02-29'], ['EOMONTH(leap, -3)', '2023-11-30'], ['EOMONTH(leap, 12)', '2025-02-28'],
  ['EOMONTH(noDate)', null], ["EOMONTH('2100-02-01')", '2100-02-28'],
  ['EOMONTH(word)', fails], ['DATEFROMPARTS(2024, 4, 31)', fails], ['DATEFROMPARTS(2024, 1, minus)', fails], ['DATEFROMPARTS(2024, 1, noInt)', null],

  ['LOAD_TIME()', '2024-05-06 07:08:09'], ['LOAD_ID()', 5],
  ['ABS(DATEDIFF(hour, GETDATE(), GETUTCDATE())) <= 14', 1], ['ABS(DATEDIFF(second, GETDATE(), SYSDATETIME())) <= 1', 1],
  ['ABS(DATEDIFF(second, GETUTCDATE(), SYSUTCDATETIME())) <= 1', 1], ["SYSUTCDATETIME() > '2024-01-01'", 1],
];
