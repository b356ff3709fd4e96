import { fails } from '../evaluate.js';

// biome-ignore format: a vector a line
export const numbers = [
  ['seven / 2', 3], ['minus / 2', -3], ['seven / 2.0', 3.5], ['seven / zero', fails], ['price / zero', fails], ['ratio / zero', fails],
  ['noInt / zero', null], ['seven % 4', 3], ['minus % 4', -3], ['seven % -4', 3], ['price % 5', 2.5], ['seven % zero', fails],
  ['1 + seven * 2', 15], ['(1 + seven) * 2', 16], ['seven - (3 - 1)', 5], ['12 / -2 * 3', -18], ['- -seven', 7], ['-tiny', -200],
  ['seven + NULL', null], ['seven * 2147483647', fails], ['big * 2', 10000000000], ['tiny + tiny', fails], ['tiny + 100', 300],
  ['2.0 / 3', 0.666666], ['-2.0 / 3', -0.666666], ['price / 3', 4.166666], ['price / seven', 1.7857142857142], ['=3000000001 / 2', 1500000000.5],
  ['price * debt', -33.4375], ['cash / 3', 3.5498], ['cash * cash', 113.414], ['ratio * 2', 5], ['1e0 / 4', 0.25],
  ['CAST(0.0000009 AS decimal(30,10)) * CAST(1 AS decimal(30,10))', 0.000001],
  ['digits + 1', 43], ["'5' * seven", 35], ['word + 1', fails], ['yes + yes', 2], ['anyInt / 5', 2], ['anyDecimal * 2', 25.5],
  ['blank + 1', 1], ['seven - noInt', null], ['seven * noInt', null], ['noInt % 2', null], ['-noInt', null], ['+minus', -7], ['cash % 3', 1.6496],

  ['ROUND(price, 0)', 13], ['ROUND(-price, 0)', -13], ['ROUND(debt, 2)', -2.68], ['ROUND(debt, 2, 1)', -2.67], ['ROUND(debt, 2, zero)', -2.68],
  ['ROUND(748, -1)', 750], ['ROUND(748.58, -3)', fails], ['ROUND(748.58, -2)', 700], ['ROUND(ratio, 0)', 3], ['ROUND(-ratio, 0)', -3], ['ROUND(seven, 2) / 2', 3],
  ['ROUND(noInt, 0)', null], ['ROUND(price, noInt)', null], ["CONCAT(ROUND(123.4545, 2), '')", '123.4500'], ['ROUND(anyDecimal, 1)', 12.8],
  ['ABS(minus)', 7], ['ABS(debt)', 2.675], ['ABS(small)', 300], ['ABS(noInt)', null], ['ABS(-2147483647 - 1)', fails], ['ABS(NULL)', null],
  ['FLOOR(price)', 12], ['FLOOR(debt)', -3], ['FLOOR(ratio)', 2], ['FLOOR(seven) / 2', 3], ['FLOOR(noInt)', null], ['FLOOR(price) / 5', 2.4],
  ['CEILING(price)', 13], ['CEILING(debt)', -2], ['CEILING(cash)', 11], ['CEILING(noInt)', null], ['CEILING(anyDecimal)', 13],
  ['SIGN(minus)', -1], ['SIGN(zero)', 0], ['SIGN(price)', 1], ['SIGN(seven) / 2', 0], ['SIGN(noInt)', null],
  ['POWER(2, 10)', 1024], ['POWER(2, -1)', 0], ['POWER(2.0, -1)', 0.5], ['POWER(2.5, 2)', 6.3], ['POWER(minus, 3)', -343], ['POWER(2, 0.5)', 1],
  ['POWER(ratio, 2)', 6.25], ['POWER(2, 31)', fails], ['POWER(minus, 0.5)', fails], ['POWER(zero, 0)', 1], ['POWER(noInt, 2)', null],
  ['SQRT(16)', 4], ['SQRT(minus)', fails], ['SQRT(noInt)', null], ['EXP(0)', 1], ['EXP(1000)', fails], ['EXP(noInt)', null],
  ['LOG(1)', 0], ['ROUND(LOG(20), 5)', 2.99573], ['LOG(zero)', fails], ['LOG(noInt)', null],
  ['ROUND(748.58, -4)', 0], ['ROUND(CAST(748.58 AS decimal(6,2)), -3)', 1000], ['ROUND(price, 0, minus)', 12], ['ROUND(minus, -1)', -10],
  ['EXP(minus) < 1', 1], ['LOG(minus)', fails], ['SQRT(word)', fails], ['ABS(word)', fails], ['POWER(2, noInt)', null], ['POWER(digits, -1) > 0', 1],
  ['ABS(yes) / 2', 0.5], ['FLOOR(yes) / 2', 0.5], ['CEILING(yes) / 2', 0.5], ['POWER(yes, 2) / 2', 0.5], ['ABS(price) / seven', 1.7857142857142],
];
