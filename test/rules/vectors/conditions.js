import { fails } from '../evaluate.js';

// biome-ignore format: a vector a line
export const conditions = [
  ["word = 'BLÅBÆRGRØD'", 1], ["word = 'Blabargrod'", 0], ["narrow = 'ab'", 1], ["spaced = 'ab'", 0], ["blank = '  '", 1],
  ["padded = narrow", 1], ["'é' = 'e'", 0], ["noText = noText", 0], ["NOT noText = 'a'", 0], ["narrow <> 'AB'", 0],
  ["'a' < 'B'", 1], ["'B' < 'a'", 0], ["narrow <= 'ab'", 1], ["narrow >= 'AB'", 1], ["'10' < '9'", 1], ["'é' < 'f'", 1],
  ["narrow IN ('x', 'AB')", 1], ["narrow NOT IN ('x', noText)", 0], ["narrow BETWEEN 'aa' AND 'AB'", 1],
  ["seven IN (1, 7.0)", 1], ["seven NOT IN (1, NULL)", 0], ["seven BETWEEN 7 AND 7", 1], ["seven NOT BETWEEN 8 AND 1", 1],
  ["noInt IS NULL", 1], ["blank IS NULL", 0], ["blank IS NOT NULL", 1],
  ["seven = 7 OR noInt = 1", 1], ["NOT (seven = 8 AND noInt = 1)", 1], ["NOT (seven = 8 OR noInt = 1)", 0],
  ["seven = 7 OR seven = 1 AND seven = 2", 1], ["(seven = 7 OR seven = 1) AND seven = 2", 0],

  ["digits = 42", 1], ["digits > 5", 1], ["blank = 0", 1], ["word = 1", fails], ["seven = '7'", 1], ["price = '12.5'", 1],
  ["yes = 1", 1], ["yes = 2", 0], ["yes > nay", 1], ["yes = 'true'", 1], ["nay = zero", 1], ["yes AND NOT nay", 1],
  ["NOT noBit", 0], ["yes IN (0, 1)", 1], ["single = 0.1", 1], ["ratio = 2.5", 1], ["cash > price", 0],
  ["leap = '2024-02-29'", 1], ["leap > '20240228'", 1], ["old < '2024-01-03'", 1], ["stamp > leap", 0], ["clock > '08:30'", 1],
  ["zoned < CAST('2024-01-01' AS datetime2)", 1], ["zoned = '2023-12-31 23:30:00'", 1],
  ["id = '6f9619ff-8b86-d011-b42d-00c04fc964ff'", 1], ["id > 'FFFFFFFF-FFFF-FFFF-FFFF-00C04FC964FE'", 1], ["bytes = bytes", 1],

  ["anyText = 'AB'", 1], ["anyText = anyText", 1], ["anyText = narrow", 1], ["anyInt = anyDecimal", 0], ["anyInt < anyDecimal", 1],
  ["anyInt > 9", 1], ["anyDigits > 9", 1], ["anyInt = '12'", 1], ["anyDigits = '12'", 1], ["anyBit = 1", 1], ["anyBit AND yes", 1],
  ["anyBit = yes", 1], ["anyDate BETWEEN ultimo AND '2024-12-31'", 1], ["TRIM(ISNULL(anyInt, anyInt))", '12'],
  ["anyDate = leap", 1], ["anyDate > '2024-02-01'", 1], ["anyText < 'B'", 1], ["narrow BETWEEN spaced AND word", 1],

  ["word LIKE 'BLÅ%'", 1], ["word LIKE '%grød'", 1], ["word LIKE 'bl_bærgrød'", 1], ["word LIKE 'blå'", 0], ["word NOT LIKE '%x%'", 1],
  ["noText LIKE '%'", 0], ["noText NOT LIKE '%'", 0], ["blank LIKE '%'", 1], ["blank LIKE '_'", 0], ["word LIKE noText", 0],
  ["narrow LIKE 'ab'", 1], ["padded LIKE '%b'", 1], ["spaced LIKE '%b'", 0], ["'ab' LIKE 'ab '", 0],
  ["CAST('på' AS char(4)) LIKE '%å'", 1],
  ["word LIKE '[a-c]%'", 1], ["word LIKE '[^a-c]%'", 0], ["word LIKE '%[ÆØÅ]%'", 1], ["'é' LIKE '[a-z]'", 1], ["'é' LIKE '[a-e]'", 0],
  ["digits LIKE '[0-9][0-9][0-9][0-9]'", 1], ["digits LIKE '%[^0-9]%'", 0], ["'4-2' LIKE '%[^0-9]%'", 1], ["'-' LIKE '[-a]'", 1],
  ["'5%' LIKE '5[%]'", 1], ["'55' LIKE '5[%]'", 0], ["'[' LIKE '[[]'", 1], ["']' LIKE ']'", 1], ["'_n' LIKE '[_]n'", 1], ["'[' LIKE '['", 0],
  ["'5%' LIKE '5!%' ESCAPE '!'", 1], ["'55' LIKE '5!%' ESCAPE '!'", 0], ["'5!' LIKE '5!' ESCAPE '!'", 0], ["'[a' LIKE '![a' ESCAPE '!'", 1],
  ["'a\\b' LIKE 'a\\b'", 1], ["'a.c' LIKE '[a].c'", 1], ["'abc' LIKE '[a].c'", 0], ["'^' LIKE '[a^]'", 1],
  ["'a' + CHAR(10) + 'b' LIKE '[a]_b'", 1], ["word LIKE LEFT(word, 2) + '%'", 1], ["seven LIKE '7%'", 1], ["anyInt LIKE '1_'", 1],

  ["CASE WHEN seven > 7 THEN 'a' WHEN seven > 6 THEN 'b' ELSE 'c' END", 'b'], ["CASE WHEN noInt = 1 THEN 'a' END", null],
  ["CASE narrow WHEN 'AB' THEN 1 ELSE 2 END", 1], ["CASE noText WHEN noText THEN 1 ELSE 2 END", 2], ["CASE yes WHEN 1 THEN 'j' END", 'j'],
  ["CASE WHEN yes THEN seven ELSE price END / 2", 3.5], ["CASE WHEN yes THEN yes ELSE 5 END", 1], ["CASE WHEN zero = 0 THEN 0 ELSE 1 / zero END", 0],
  ["CASE WHEN yes THEN digits ELSE 0 END", 42], ["CONCAT(CASE WHEN yes THEN 1 ELSE price END, '')", '1.00'],
  ["IIF(noInt = 1, 'a', 'b')", 'b'], ["IIF(yes, padded, 'b') + '|'", 'Ab   |'], ["IIF(nay, 1, IIF(nay, 2, IIF(yes, 3, 4)))", 3],
  ["COALESCE(noText, blank, 'x')", ''], ["COALESCE(noInt, NULL, price)", 12.5], ["COALESCE(noText, noText)", null],
  ["COALESCE(noDate, stamp)", '2023-12-31 23:59:58.765432'], ["COALESCE(noBit, 0)", 0], ["COALESCE(anyInt, 0)", 12],
  ["ISNULL(noText, 'En tekst på mere end tyve tegn')", 'En tekst på mere end tyve tegn'], ["ISNULL(noInt, 1.5)", 1.5], ["ISNULL(noBit, 1)", 1],
  ["ISNULL(noDate, '1900-01-01')", '1900-01-01'], ["ISNULL(noText, 0)", '0'], ["ISNULL(UPPER(TRIM(noText)), 'DK')", 'DK'],
  ["NULLIF(narrow, 'AB')", null], ["NULLIF(narrow, 'x')", 'Ab  '], ["NULLIF('  ', '')", null], ["NULLIF(seven, 7)", null],
  ["NULLIF(seven, noInt)", 7], ["NULLIF(word, noText)", 'Blåbærgrød'], ["NULLIF(anyText, ' ')", 'Ab '], ["NULLIF(price, 0)", 12.5],
  ["NULLIF(leap, old)", '2024-02-29'], ["NULLIF(seven, 1.5) / 2", 3], ["NULLIF(digits, 0)", '0042'], ["NULLIF(yes, 0)", 1], ["seven / NULLIF(zero, 0)", null],
];
