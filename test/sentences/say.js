import { describeRule, plainText } from '../../src/pages/sentences/index.ts';
import { checkSpec } from '../support/spec.js';

export const columns = {
  Land: 'nvarchar(10)',
  Navn: 'nvarchar(50)',
  Kode: 'varchar(10)',
  Antal: 'int',
  Alder: 'int',
  Id: { dataType: 'int', required: 'Ja' },
  Pris: 'decimal(10,2)',
  Start: 'date',
  Slut: 'date',
};

/** The description of each formula, or undefined for one that the checker refuses. */
export function describeAll(formulas, languages, settings = {}) {
  const virtuals = Object.fromEntries(formulas.map((formula, index) => [`V${index}`, formula]));
  const mappings = [{ name: 'M', from: 'dbo.S', to: 'dbo.D', columns: { Id: '' }, virtuals }];
  const { model } = checkSpec({ tables: { 'dbo.S': columns }, mappings }, settings);
  const mapping = model.mappings.get('M');
  const exprs = new Map(mapping.virtuals.map(({ name, rule }) => [name, rule.expr]));
  return languages.map((language) =>
    formulas.map((_, index) => {
      const expr = exprs.get(`V${index}`);
      return expr && describeRule(expr, { language, mapping, model });
    }),
  );
}

export function say(formula, language = 'da', settings = {}) {
  const [[description]] = describeAll([formula], [language], settings);
  if (description === undefined) throw new Error(`Refused: ${formula}`);
  return plainText(description);
}
