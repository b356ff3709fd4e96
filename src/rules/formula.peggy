// T-SQL scalar expressions. Every token takes the space after it, and no rule parses an operand twice.
{
  let b;
}

// Each call of Peggy's parse() makes all the rules' functions anew, which costs more than reading a short formula.
// So it is called once, for this function, which rewinds that one parser. A failure gives its offset.
Reader = "" {
  const rules = { Formula: peg$parseFormula, Sorting: peg$parseSorting };
  function run(rule, text, build, silent) {
    input = text;
    b = build();
    peg$currPos = peg$maxFailPos = 0;
    peg$maxFailExpected = [];
    peg$silentFails = silent;
    const tree = rules[rule]();
    return tree !== peg$FAILED && peg$currPos === text.length ? tree : undefined;
  }
  return (rule, text, build) => run(rule, text, build, 1) ?? run(rule, text, build, 0) ?? Math.max(peg$maxFailPos, peg$currPos);
}

Formula = _ ("=" _)? @Expression

Sorting = _ (ORDER BY)? @SortKeys

Expression = Deeper value:Or? &{ return b.leave(value); } { return value; }

Deeper = &{ return b.enter(offset()); }

Or = head:And tail:(OR @And)* { return b.logical('OR', head, tail); }

And = head:Not tail:(AND @Not)* { return b.logical('AND', head, tail); }

Not = starts:(NOT { return offset(); })* operand:Predicate { return b.prefixed('not', starts, operand); }

Predicate = operand:Sum test:Test? { return test ? b.test(operand, test, range()) : operand; }

Test
  = operator:Comparison _ right:Sum { return { kind: 'compare', operator, right }; }
  / &[inbl]i @(
      IS not:NOT? NULL { return { kind: 'isNull', negated: not !== null }; }
    / not:NOT? test:Negatable { return { ...test, negated: not !== null }; }
  )

Negatable
  = IN Open list:List Close { return { kind: 'in', list }; }
  / BETWEEN low:Sum AND high:Sum { return { kind: 'between', low, high }; }
  / LIKE pattern:Sum mark:(ESCAPE @Quoted _)? { return { kind: 'like', pattern, escape: mark ?? undefined }; }

Comparison = ("<" [=>]? / ">" "="? / "!" [=<>] / [=≠≤≥]) { return b.comparison(text()); }

Sum = head:Product tail:(@[-+–−] _ @Product)* { return b.arithmetic(head, tail); }

Product = head:Signed tail:(@[*/%] _ @Signed)* { return b.arithmetic(head, tail); }

Signed = starts:(@Minus _ / "+" _ { return null; })* operand:Operand { return b.prefixed('negate', starts, operand); }

Minus = [-–−] { return offset(); }

Operand
  = node:(Number / Text / Worded) _ { return node; }
  / Open inner:Expression Close { return b.grouped(inner, range()); }

Number = ([0-9]+ ("." [0-9]*)? / "." [0-9]+) ("e"i [-+]? [0-9]+)? !Letter { return b.number(text(), range()); }

Text = [Nn]? value:Quoted { return b.node({ kind: 'text', value }, range()); }

// Curly quotes inside straight ones are part of the text.
Quoted
  = "'" value:$([^']+ / "''")* "'" { return value.replaceAll("''", "'"); }
  / [‘’‚] value:$([^'‘’]+ / ['‘’] ['‘’])* ['‘’] { return value.replace(/['‘’]{2}/g, "'"); }

Worded
  = &{ return b.startsForm(offset()); } @(Case / Cast / Convert / Constant)
  / parts:Name call:(_ @Call)? { return call ? b.call(parts, call, range()) : b.node({ kind: 'name', parts }, range()); }

Constant
  = NULL { return b.node({ kind: 'null' }, range()); }
  / "CURRENT_TIMESTAMP"i { return b.node({ kind: 'call', name: 'GETDATE', args: [] }, range()); }

Case
  = CASE subject:Expression? branches:(WHEN when:Expression THEN result:Expression { return { when, result }; })+
    otherwise:(ELSE @Expression)? END
    { return b.node({ kind: 'case', subject: subject ?? undefined, branches, otherwise: otherwise ?? undefined }, range()); }

Cast = lenient:"TRY_"i? "CAST"i _ Open operand:Expression AS to:Type Close { return b.cast(operand, to, lenient, null, range()); }

Convert
  = lenient:"TRY_"i? "CONVERT"i _ Open to:Type Comma operand:Expression style:(Comma @$[0-9]+ _)? Close
    { return b.cast(operand, to, lenient, style, range()); }

Type = (Word (_ ("precision"i / "varying"i))? / Bracketed) _ ("(" [^()]* ")" _)? { return b.type(range()); }

Call
  = Open distinct:DISTINCT? args:("*" _ { return '*'; } / List)? Close
    withinGroup:(WITHIN GROUP Open ORDER BY @SortKeys Close)? over:Over?
    { return { distinct, args, withinGroup, over }; }

Over
  = OVER Open partitionBy:(PARTITION BY @List)? orderBy:(ORDER BY @SortKeys)? rows:Rows? Close
    { return { partitionBy: partitionBy ?? [], orderBy: orderBy ?? [], rows: rows ?? undefined }; }

Rows
  = ROWS BETWEEN from:FrameStart AND to:FrameEnd { return { from, to }; }
  / ROWS from:FrameStart { return { from, to: 0 }; }

FrameStart = UNBOUNDED PRECEDING { return null; } / Distance

FrameEnd = UNBOUNDED FOLLOWING { return null; } / Distance

Distance
  = CURRENT ROW { return 0; }
  / count:$[0-9]|1..9| _ before:(PRECEDING { return true; } / FOLLOWING { return false; }) { return before ? 0 - count : +count; }

List = Expression|1.., Comma|

SortKeys = SortKey|1.., Comma|

SortKey = value:Expression descending:(DESC { return true; } / ASC { return false; })? { return { value, descending: descending === true }; }

Name
  = head:(word:Word !{ return b.isReserved(word); } { return word; } / Delimited) tail:("." @(Word / Delimited))* { return [head, ...tail]; }
  / "#" dotted:$[^#\r\n]+ "#" { return b.dotted(dotted, range()); }

Delimited = name:(Bracketed / DoubleQuoted) { return name.replaceAll('\xa0', ' '); }

Bracketed = "[" name:$([^\]]+ / "]]")+ "]" { return name.replaceAll(']]', ']'); }

DoubleQuoted = ["“”„] name:$([^"“”]+ / '""')+ ["“”] { return name.replaceAll('""', '"'); }

Word = $([a-zA-Z_\p{L}] Letter*)

Letter = [a-zA-Z0-9_$\p{L}\p{M}\p{N}]

Open = "(" _
Close = ")" _
Comma = "," _

AND = "AND"i !Letter _
AS = "AS"i !Letter _
ASC = "ASC"i !Letter _
BETWEEN = "BETWEEN"i !Letter _
BY = "BY"i !Letter _
CASE = "CASE"i !Letter _
CURRENT = "CURRENT"i !Letter _
DESC = "DESC"i !Letter _
DISTINCT = "DISTINCT"i !Letter _
ELSE = "ELSE"i !Letter _
END = "END"i !Letter _
ESCAPE = "ESCAPE"i !Letter _
FOLLOWING = "FOLLOWING"i !Letter _
GROUP = "GROUP"i !Letter _
IN = "IN"i !Letter _
IS = "IS"i !Letter _
LIKE = "LIKE"i !Letter _
NOT = "NOT"i !Letter _
NULL = "NULL"i !Letter _
OR = "OR"i !Letter _
ORDER = "ORDER"i !Letter _
OVER = "OVER"i !Letter _
PARTITION = "PARTITION"i !Letter _
PRECEDING = "PRECEDING"i !Letter _
ROW = "ROW"i !Letter _
ROWS = "ROWS"i !Letter _
THEN = "THEN"i !Letter _
UNBOUNDED = "UNBOUNDED"i !Letter _
WHEN = "WHEN"i !Letter _
WITHIN = "WITHIN"i !Letter _

_ "space" = ([ \t\r\n\xa0\u2000-\u200b\u202f\ufeff]+ / "--" [^\r\n]* / "/*" (!"*/" .)* "*/")*
