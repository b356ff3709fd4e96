import { fails } from '../evaluate.js';

// biome-ignore format: a vector a line
export const text = [
  ["TRIM(spaced)", 'Ab'], ["TRIM(noText)", null], ["TRIM(blank)", ''], ["TRIM('   ')", ''], ["TRIM(NULL)", null],
  ["TRIM(CHAR(9) + 'a ')", '\ta'], ["TRIM(padded) + '|'", 'Ab|'], ["TRIM(seven)", '7'], ["TRIM(anyText)", 'Ab'],
  ["LTRIM(spaced)", 'Ab  '], ["LTRIM(noText)", null], ["LTRIM(padded)", 'Ab   '], ["LTRIM(anyInt)", '12'],
  ["RTRIM(spaced)", '  Ab'], ["RTRIM(noText)", null], ["RTRIM(blank)", ''],
  ["UPPER(word)", 'BLÅBÆRGRØD'], ["UPPER(spaced)", '  AB  '], ["UPPER(noText)", null], ["UPPER(blank)", ''],
  ["UPPER('Straße é')", 'STRAßE É'],
  ["LOWER('ÆØÅ Ab ')", 'æøå ab '], ["LOWER(noText)", null], ["LOWER(NULL)", null], ["LOWER('ΟΔΟΣ')", 'οδοσ'],
  ["REVERSE(word)", 'dørgræbålB'], ["REVERSE(narrow)", '  bA'], ["REVERSE(noText)", null], ["REVERSE(1234)", '4321'],

  ["LEFT(word, 3)", 'Blå'], ["LEFT(word, 0)", ''], ["LEFT(word, 99)", 'Blåbærgrød'], ["LEFT(word, seven)", 'Blåbærg'],
  ["LEFT(word, minus)", fails], ["LEFT(noText, 2)", null], ["LEFT(word, noInt)", null], ["LEFT(big, 2)", '50'],
  ["LEFT(word, 2.9)", 'Bl'],
  ["RIGHT(word, 4)", 'grød'], ["RIGHT(spaced, 3)", 'b  '], ["RIGHT(padded, 4)", 'b   '], ["RIGHT(word, 0)", ''],
  ["RIGHT(word, seven)", 'bærgrød'], ["RIGHT(word, minus)", fails], ["RIGHT(noText, 2)", null],
  ["RIGHT('0000' + CAST(seven AS varchar(4)), 4)", '0007'],
  ["SUBSTRING(word, 4, 3)", 'bær'], ["SUBSTRING(word, 0, 3)", 'Bl'], ["SUBSTRING(word, -5, 3)", ''],
  ["SUBSTRING(word, 11, 1)", ''], ["SUBSTRING(word, 9, 99)", 'ød'], ["SUBSTRING(word, 1, minus)", fails],
  ["SUBSTRING(noText, 1, 1)", null], ["SUBSTRING(word, noInt, 1)", null], ["SUBSTRING(anyInt, 2, 1)", '2'],

  ["LEN(word)", 10], ["LEN(spaced)", 4], ["LEN(blank)", 0], ["LEN('   ')", 0], ["LEN(noText)", null], ["LEN(padded)", 2],
  ["LEN(minus)", 2], ["LEN(long)", 10], ["LEN(price)", 5], ["LEN('a' + CHAR(9))", 2],

  ["REPLACE(word, 'B', '_')", '_lå_ærgrød'], ["REPLACE(word, 'Æ', 'ae')", 'Blåbaergrød'], ["REPLACE(spaced, ' ', '')", 'Ab'],
  ["REPLACE(word, '', 'x')", 'Blåbærgrød'], ["REPLACE(word, 'x', NULL)", null], ["REPLACE(noText, 'a', 'b')", null],
  ["REPLACE(blank, 'a', 'b')", ''], ["REPLACE('aAa', 'aa', 'b')", 'ba'], ["REPLACE('a.b', '.', '\\1')", 'a\\1b'],
  ["REPLACE(padded, ' ', '.')", 'Ab...'], ["REPLACE(word, 'a', 'x')", 'Blåbærgrød'],
  ["CHARINDEX('B', word)", 1], ["CHARINDEX('B', word, 2)", 4], ["CHARINDEX('Ø', word)", 9], ["CHARINDEX('x', word)", 0],
  ["CHARINDEX('', word)", 0], ["CHARINDEX('b', word, -3)", 1], ["CHARINDEX('b', word, 99)", 0], ["CHARINDEX(' ', narrow)", 3],
  ["CHARINDEX(noText, word)", null], ["CHARINDEX('a', noText)", null], ["CHARINDEX('a', blank)", 0],

  ["CONCAT(narrow, noText, seven)", 'Ab  7'], ["CONCAT(noText, NULL)", ''], ["CONCAT(padded, '|')", 'Ab   |'],
  ["CONCAT(price, ' ', yes, ' ', leap)", '12.50 1 2024-02-29'], ["CONCAT(anyInt, anyBit, anyDate)", '1212024-02-29'],
  ["CONCAT('', id)", '6F9619FF-8B86-D011-B42D-00C04FC964FF'],
  ["LEN(CONCAT(REPLICATE('æ', 3000), REPLICATE(word, 300)))", 6000],
  ["CONCAT_WS('-', 'a', noText, blank, seven)", 'a--7'], ["CONCAT_WS(noText, 'a', 'b')", 'ab'], ["CONCAT_WS('-', noText, noText)", ''],
  ["REPLICATE('æ ', 2)", 'æ æ '], ["REPLICATE(word, 0)", ''], ["REPLICATE(word, minus)", null], ["REPLICATE(noText, 2)", null],
  ["REPLICATE('0', seven - 4)", '000'], ["LEN(REPLICATE('ab', 5000))", 10000],
  ["STUFF(word, 4, 3, 'X')", 'BlåXgrød'], ["STUFF(word, 1, 0, 'X')", 'XBlåbærgrød'], ["STUFF(word, 10, 99, 'X')", 'BlåbærgrøX'],
  ["STUFF(word, 0, 1, 'X')", null], ["STUFF(word, 11, 1, 'X')", null], ["STUFF(word, 1, minus, 'X')", null],
  ["STUFF(word, 1, 3, noText)", 'bærgrød'], ["STUFF(noText, 1, 1, 'X')", null], ["STUFF(blank, 1, 0, 'X')", null],
  ["CHAR(65)", 'A'], ["CHAR(230)", 'æ'], ["CHAR(128)", '€'], ["CHAR(256)", null], ["CHAR(minus)", null], ["CHAR(noInt)", null],
  ["NCHAR(248)", 'ø'], ["NCHAR(8364)", '€'], ["NCHAR(minus)", null], ["NCHAR(65536)", null],

  ["EXACT(word, 'Blåbærgrød')", 1], ["EXACT(word, 'blåbærgrød')", 0], ["EXACT(narrow, 'Ab')", 0], ["EXACT(padded, 'Ab   ')", 1],
  ["EXACT(blank, ' ')", 0], ["EXACT(noText, noText)", 0], ["NOT EXACT(noText, 'a')", 0], ["EXACT(anyText, 'Ab ')", 1],
  ["EXACT_KEY(word) = EXACT_KEY('Blåbærgrød')", 1], ["EXACT_KEY('a') = EXACT_KEY('A')", 0], ["EXACT_KEY('a') = EXACT_KEY('a ')", 0],
  ["EXACT_KEY('α') = EXACT_KEY('β')", 0], ["EXACT_KEY(noText)", null],

  ["word + '!'", 'Blåbærgrød!'], ["word + noText", null], ["word + NULL", null], ["padded + '|'", 'Ab   |'], ["'1' + '2'", '12'],
  ["anyInt + 'x'", '12x'], ["'it''s \\ $(x) --'", "it's \\ $(x) --"], ["'a\nGO\nb'", 'a\nGO\nb'],
  ["LEN(REPLICATE(word, 200) + REPLICATE(word, 200) + word)", 4010],
];
