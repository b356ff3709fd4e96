import type { Html } from './html.ts';

const keywords =
  `ALL ALTER AND APPLY AS ASC BEGIN BETWEEN BY CALL CASE CATCH COLLATE COMMIT CREATE CROSS DECLARE DEFAULT
  DELETE DESC DISTINCT DROP ELSE ELSIF END EXCEPT EXCEPTION EXEC EXECUTE EXISTS FROM FULL FUNCTION GROUP HAVING IF IN INNER
  INSERT INTERSECT INTO IS JOIN LANGUAGE LATERAL LEFT LIKE LIMIT NOT NULL ON OR ORDER OUTER OUTPUT OVER PARTITION PERFORM
  PROCEDURE RAISE RECURSIVE REPLACE RETURN RETURNING RETURNS ROLLBACK SELECT SET TABLE TEMP THEN THROW TOP TRANSACTION
  TRUNCATE TRY UNION UPDATE USING VALUES WHEN WHERE WHILE WITH`.split(/\s+/);

const keyword = String.raw`(?:${keywords.join('|')})\b(?!\()`;

// Quoted names are matched, though not coloured, so that a keyword or a quote inside one starts nothing.
const token = new RegExp(
  String.raw`(--.*|/\*[^]*?\*/)|('[^']*')|(?<![@#.])\b(${keyword}(?: ${keyword})*)|\[[^\]]*(?:\]\][^\]]*)*\]|"[^"]*"`,
  'g',
);

/** Each line gets its own tags, so that a line can be wrapped in an anchor. */
function tagged(tag: string, text: Html): Html {
  return `<${tag}>${text.includes('\n') ? text.replaceAll('\n', `</${tag}>\n<${tag}>`) : text}</${tag}>`;
}

/** Hugo's own highlighter takes longer than all the rest of a page. `anchors` gives ids their line, from 1. */
export function highlight(text: string, anchors: ReadonlyMap<string, number>): Html {
  const lines = text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(token, (match, comment?: string, literal?: string, words?: string) => {
      if (words !== undefined) return `<b>${match}</b>`;
      if (comment !== undefined) return tagged('i', match);
      return literal === undefined ? match : tagged('u', match);
    })
    .split('\n');
  for (const [id, line] of anchors) lines[line - 1] = `<span id='${id}'>${lines[line - 1]}</span>`;
  return lines.join('\n');
}
