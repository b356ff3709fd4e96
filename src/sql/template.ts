import runtime from 'handlebars/runtime.js';
import templates from '#generated/templates.js';

export type TemplateName = keyof typeof templates;

// The runtime's own declarations leave out `template`.
const { template } = runtime as unknown as Pick<typeof Handlebars, 'template'>;

const ready = new Map<TemplateName, (values: object) => string>();

/** Templates escape nothing: every value must already be quoted. */
export function render(name: TemplateName, values: object): string {
  const fill = ready.get(name) ?? template(templates[name]);
  ready.set(name, fill);
  return fill(values).trimEnd();
}
