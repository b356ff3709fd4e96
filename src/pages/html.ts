import MarkdownIt from 'markdown-it';

/** Markup in which all of the user's text is escaped. The layouts print such fields as they are, and escape the rest. */
export type Html = string;

const entities: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Attributes in this folder's markup have single quotes, which JSON front matter need not escape. */
export function escaped(text: string): Html {
  return /[&<>"']/.test(text) ? text.replace(/[&<>"']/g, (character) => entities[character] ?? character) : text;
}

export function link(href: string, content: Html): Html {
  return `<a href='${href}'>${content}</a>`;
}

export function code(text: string): Html {
  return text === '' ? '' : `<code>${escaped(text)}</code>`;
}

const longestUnbroken = 22;

/** A long name may wrap between its parts. A short one stays whole, however narrow its column would like to be. */
export function wrappable(name: string): Html {
  if (name.length <= longestUnbroken) return escaped(name);
  return escaped(name).replace(/[._(](?=[^._]{2})|(?<=[A-Za-z]{5}[a-z])(?=[A-Z][a-z]{3})/g, '$&<wbr>');
}

export function clipped(text: string, length: number): Html {
  return text.length <= length ? escaped(text) : `${escaped([...text].slice(0, length - 1).join(''))}&hellip;`;
}

// An image would be a request to another site, and a heading would break the page's outline.
const renderer = new MarkdownIt({ html: false, breaks: true }).disable(['image', 'heading', 'lheading']);

export function markdown(text: string): Html {
  return text === '' ? '' : renderer.render(text).trimEnd();
}
