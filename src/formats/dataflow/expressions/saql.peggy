// SAQL as a dataflow uses it: one expression, without statements. The tree's type is in syntax.ts.
{
  let depth = 0;
}

Start = _ @Expression _

Expression = Enter tree:Or? Leave &{ return tree !== null; } { return tree; }
Enter = &{ return options.enter(++depth); }
Leave = &{ depth--; return true; }

Or = operands:And|1.., _ ("||" / "or"i End) _| { return options.logical('or', operands); }
And = operands:Not|1.., _ ("&&" / "and"i End) _| { return options.logical('and', operands); }
Not = signs:(("!" / "not"i End) _)* operand:Comparison { return signs.length % 2 ? { kind: 'not', operand } : operand; }

Comparison = left:Sum test:(_ @Test)? { return test ? { ...test, left } : left; }
Test
  = operator:("==" / "!=" / "<=" / ">=" / "<" / ">") _ right:Sum { return { kind: 'compare', operator, right }; }
  / "is"i End _ negated:Negated "null"i End { return { kind: 'isNull', negated }; }
  / negated:Negated "in"i End _ "[" _ items:Item|1.., _ "," _| _ "]" { return { kind: 'in', negated, items }; }
  / negated:Negated word:("like"i / "matches"i) End _ pattern:Text { return { kind: word.toLowerCase(), negated, pattern }; }
Negated = word:("not"i End _)? { return word !== null; }

Item
  = "dateRange"i _ "(" _ from:Day _ "," _ to:Day _ ")" { return { from, to }; }
  / from:Text? _ ".." _ to:Text? &{ return from !== null || to !== null; } { return { from, to }; }
  / value:Literal { return { value }; }
Day = "[" _ @Digits|3, _ "," _| _ "]"

Sum = first:Product rest:(_ @[+-] _ @Product)* { return rest.length ? { kind: 'sum', first, rest } : first; }
Product = first:Signed rest:(_ @[*/%] _ @Signed)* { return rest.length ? { kind: 'product', first, rest } : first; }
Signed = Literal / signs:("-" _)* operand:Primary { return signs.length % 2 ? { kind: 'negate', operand } : operand; }

Primary
  = "(" _ @Expression _ ")"
  / Literal
  / Case
  / "null"i End { return { kind: 'null' }; }
  / name:Word args:(_ "(" _ @Expression|.., _ "," _| _ ")")? { return args ? { kind: 'call', name, args } : { kind: 'field', name }; }
  / "'" name:(Escape / [^'\\])+ "'" { return { kind: 'field', name: name.join('') }; }

Case = "case"i End _ subject:Expression? branches:Branch+ otherwise:(_ "else"i End _ @Expression)? _ "end"i End {
  return { kind: 'case', subject, branches, otherwise };
}
Branch = _ "when"i End _ when:Expression _ "then"i End _ result:Expression { return { when, result }; }

Literal
  = value:Text { return { kind: 'text', value }; }
  / digits:$("-"? (Digits ("." Digits)? / "." Digits)) { return { kind: 'number', digits }; }
  / word:("true"i / "false"i) End { return { kind: 'text', value: word.toLowerCase() }; }

Text = '"' characters:(Escape / [^"\\])* '"' { return characters.join(''); }
Escape = "\\" character:. { return options.unescape(character); }
Digits = $[0-9]+
Word = !(Keyword End) @$([A-Za-z_] [A-Za-z0-9_]*)
Keyword = "case"i / "when"i / "then"i / "else"i / "end"i / "and"i / "or"i / "not"i
End = ![A-Za-z0-9_]
_ = ([ \t\r\n\u00a0] / "--" [^\n]* / "/*" (!"*/" .)* "*/")*
