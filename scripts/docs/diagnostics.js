import { catalogue } from '../../dist/diagnostics/catalogue/index.js';

const cell = (text) => text.replace(/[\\|*_<[]/g, '\\$&').replace(/\{(\w+)\}/g, '*$1*');

export function diagnosticsPage() {
  const rows = Object.keys(catalogue)
    .sort()
    .map((code) => {
      const { severity, en } = catalogue[code];
      return `| \`${code}\` | ${severity} | ${cell(en[0])} | ${cell(en[1])} |`;
    });
  return `# Diagnostics

Generated from the catalogue by \`npm run docs\`. Each problem names its workbook, sheet and cell, or its dataflow node.
An error stops the build; in a draft it is a warning. Every message also exists in Danish.

| Code | Severity | Cause | Fix |
|---|---|---|---|
${rows.join('\n')}
`;
}
