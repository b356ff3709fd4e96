// The WHERE clause of SOQL, without subqueries and functions. The tree's type is in syntax.ts.
{
  let depth = 0;
}

Start = _ @Condition _
OneValue = _ @(List / Value) _

Condition = Enter tree:Or? Leave &{ return tree !== null; } { return tree; }
Enter = &{ return options.enter(++depth); }
Leave = &{ depth--; return true; }

Or = operands:And|1.., _ "or"i End _| { return options.logical('or', operands); }
And = operands:Not|1.., _ "and"i End _| { return options.logical('and', operands); }
Not = signs:("not"i End _)* operand:Primary { return signs.length % 2 ? { kind: 'not', operand } : operand; }

Primary
  = "(" _ @Condition _ ")"
  / field:$([A-Za-z_] [A-Za-z0-9_.]*) _ operator:$Operator _ values:(List / Value) {
    return { kind: 'compare', field, operator, values: [values].flat() };
  }
Operator = "=" / "!=" / "<>" / "<=" / ">=" / "<" / ">" / ("like"i / "includes"i / "excludes"i / "in"i / "not"i _ "in"i) End

List = "(" _ @Value|1.., _ "," _| _ ")"
Value
  = "'" characters:(Escape / [^'\\])* "'" { return { kind: 'text', value: characters.join('') }; }
  / value:$([0-9]|4| "-" [0-9]|2| "-" [0-9]|2| ("T" [0-9:.Z+-]+)?) { return { kind: 'date', value }; }
  / value:$("-"? [0-9]+ ("." [0-9]+)?) End { return { kind: 'number', value }; }
  / value:$([A-Za-z] [A-Za-z0-9_]* (":" _ [0-9]+)?) { return { kind: 'word', value }; }

Escape = "\\" character:. { return options.unescape(character); }
End = ![A-Za-z0-9_]
_ = [ \t\r\n\u00a0]*
