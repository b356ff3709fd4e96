import { type Diagnostic, explain } from '../diagnostics/diagnostic.ts';
import { describePlace } from '../diagnostics/place.ts';
import type { Language } from '../language/language.ts';
import { escaped, type Html } from './html.ts';
import { counted, labelsIn } from './labels.ts';
import { themeFile } from './theme.ts';

/** Why the latest save gave no site. Nothing is wrong while `errors` is empty and `failure` is missing. */
export interface Notice {
  readonly language: Language;
  readonly errors: readonly Diagnostic[];
  /** A fault that has no cell, such as one in the configuration. */
  readonly failure: string | undefined;
}

/** Where a served page learns of a new version. */
export const eventsPath = 'hovedflow-events';

const mostErrors = 50;
const around = 120;

function excerptHtml({ excerpt }: Diagnostic): Html {
  if (excerpt === undefined) return '';
  const { text, span } = excerpt;
  const before = escaped(text.slice(Math.max(0, span.start - around), span.start));
  const after = escaped(text.slice(span.end, span.end + around));
  return `<code>${before}<mark>${escaped(text.slice(span.start, span.end))}</mark>${after}</code>`;
}

function panelHtml({ language, errors, failure }: Notice): Html {
  const labels = labelsIn(language);
  const items = errors.slice(0, mostErrors).map((error) => {
    const { message, fix } = explain(error, language);
    const place = `<small>${escaped(describePlace(error.place))}</small>`;
    return `<li>${place}<b>${escaped(message)}</b>${excerptHtml(error)}${escaped(fix)}`;
  });
  if (failure !== undefined) items.push(`<li><b>${escaped(failure)}</b>`);
  if (items.length === 0) return '';
  if (errors.length > mostErrors) items.push(`<li>${counted(labels.n_more, errors.length - mostErrors)}`);
  const title = errors.length > 1 ? counted(labels.n_errors, errors.length) : labels.one_error;
  const summary = `<summary><b>${title}</b> ${labels.site_waits}</summary>`;
  const panel = `<details open>${summary}<ul tabindex='0'>${items.join('')}</ul></details>`;
  return `<style>${themeFile('preview/panel.css')}</style><aside id='hovedflow-errors' role='alert'>${panel}</aside>`;
}

/** A page as `serve` sends it: with any errors below it, and a script that reloads it after the next save. */
export function withPreview(page: Html, notice: Notice, version: string): Html {
  const script = `<script data-events='/${eventsPath}' data-version='${version}'>${themeFile('preview/reload.js')}</script>`;
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end) + panelHtml(notice) + script + page.slice(end);
}

/** Stands where the site has no page. It reloads too, since the next save may bring one. */
export function missingPage({ language }: Notice): Html {
  const labels = labelsIn(language);
  const head = `<meta charset='utf-8'><meta name='viewport' content='width=device-width'><link rel='icon' href='data:,'>`;
  const style = `<style>${themeFile('preview/missing.css')}</style>`;
  const main = `<main><h1>${labels.no_page}</h1><p>${labels.page_waits}</p><p><a href='/'>${labels.home}</a></p></main>`;
  return `<!doctype html><html lang='${language}'><head>${head}<title>${labels.no_page}</title>${style}</head><body>${main}</body></html>`;
}
