import { fails } from '../evaluate.js';

export const columns = {
  n: ['int'],
  team: ['nvarchar(10)'],
  points: ['int'],
  amount: ['decimal(9,2)'],
  name: ['varchar(5)'],
  active: ['bit'],
  anyPoints: ['int'],
};

export const rows = [
  ['1', 'Blå', '1', '1.00', 'b', '1', '1'],
  ['2', 'BLÅ ', '2', '0.50', 'C', '0', '2'],
  ['3', 'Rød', '2', '0.50', 'a', '1', '2'],
  ['4', null, null, null, null, null, null],
];

/** The value over all the rows, and over none. */
// biome-ignore format: a vector a line
export const aggregates = [
  ['SUM(points)', 5, null], ['SUM(DISTINCT points)', 3, null], ['SUM(amount)', 2, null], ['SUM(points) / 2', 2, null], ['SUM(active)', 2, null],
  ['SUM(CAST(points AS bigint)) / 2', 2, null], ['SUM(anyPoints)', 5, null],
  ['COUNT(*)', 4, 0], ['COUNT(team)', 3, 0], ['COUNT(DISTINCT team)', 2, 0], ["LEFT('abcde', COUNT(*))", 'abcd', ''],
  ['MIN(name)', 'a', null], ['MAX(name)', 'C', null], ['MIN(amount)', 0.5, null], ['MAX(active)', 1, null], ["MAX(name) = 'c'", 1, 0], ["MIN(name) < MAX(team)", 1, 0],
  ['AVG(points)', 1, null], ['AVG(-points)', -1, null], ['AVG(amount)', 0.666666, null], ['AVG(DISTINCT amount)', 0.75, null],
  ['AVG(CAST(n AS float))', 2.5, null], ['AVG(anyPoints)', 1, null],
  ['SUM(-points)', -5, null], ['MIN(-points)', -2, null], ['SUM(points + 2000000000)', fails, null], ['AVG(points + 2000000000)', fails, null],
  ['COUNT(CAST(team AS ntext))', 3, 0], ['COUNT(DISTINCT CAST(team AS ntext))', 2, 0], ["COUNT(LEFT(name, 0))", 3, 0], ['MAX(team)', 'Rød', null],
  ["STRING_AGG(team, '|') WITHIN GROUP (ORDER BY n)", 'Blå|BLÅ |Rød', null], ["STRING_AGG(LEFT(name, 0), '|')", '||', null],
  ["STRING_AGG(name, ', ') WITHIN GROUP (ORDER BY n DESC)", 'a, C, b', null], ["STRING_AGG(name, 'ø')", 'aøbøC', null],
  ["STRING_AGG(n * 5, '')", '5101520', null], ["STRING_AGG(n, '') WITHIN GROUP (ORDER BY name)", '4312', null],
];

/** The value for each row, in the order of n. */
// biome-ignore format: a vector a line
export const windows = [
  ['ROW_NUMBER() OVER (ORDER BY name)', [3, 4, 2, 1]], ['ROW_NUMBER() OVER (ORDER BY name DESC)', [2, 1, 3, 4]],
  ['ROW_NUMBER() OVER (PARTITION BY team ORDER BY n)', [1, 2, 1, 1]],
  ['RANK() OVER (ORDER BY team)', [2, 2, 4, 1]], ['DENSE_RANK() OVER (ORDER BY team)', [2, 2, 3, 1]],
  ['LAG(name) OVER (ORDER BY n)', [null, 'b', 'C', 'a']], ["LAG(name, 2, 'ingen før') OVER (ORDER BY n)", ['ingen før', 'ingen før', 'b', 'C']],
  ['LEAD(points, 1, 0.5) OVER (ORDER BY n)', [2, 2, null, 0.5]], ['LEAD(active, 1, 0) OVER (PARTITION BY team ORDER BY n)', [0, 0, 0, 0]],
  ['LAG(n, n - 1) OVER (ORDER BY n)', [1, 1, 1, 1]], ['LAG(n, -n) OVER (ORDER BY n)', [fails]], ['LEAD(n, -n) OVER (ORDER BY n)', [fails]],
  ['FIRST_VALUE(name) OVER (ORDER BY name)', [null, null, null, null]], ['LAST_VALUE(team) OVER (ORDER BY n)', ['Blå', 'BLÅ ', 'Rød', null]],
  ['FIRST_VALUE(name) OVER (PARTITION BY team ORDER BY n DESC)', ['C', 'C', 'a', null]], ['LAST_VALUE(n) OVER (ORDER BY n)', [1, 2, 3, 4]],
  ['LAST_VALUE(n) OVER (ORDER BY n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)', [4, 4, 4, 4]],
  ['SUM(points) OVER (ORDER BY points)', [1, 5, 5, null]], ['SUM(points) OVER (ORDER BY n ROWS 1 PRECEDING)', [1, 3, 4, 2]],
  ['COUNT(*) OVER (PARTITION BY team)', [2, 2, 1, 1]], ['AVG(points) OVER ()', [1, 1, 1, 1]], ['MAX(name) OVER (PARTITION BY team)', ['C', 'C', 'a', null]],
];
