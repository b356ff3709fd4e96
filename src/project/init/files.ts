import type { Language } from '../../language/language.ts';
import { configFileName } from '../../settings/settings.ts';
import { annotatedSuffix } from '../../sheets/read.ts';

export const diffDriver = 'hovedflow';

const workflow = `name: Hovedflow

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  mappings:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Hovedflow
        env:
          PACKAGE: \${{ vars.HOVEDFLOW_PACKAGE }}
        run: npm install --global --install-links "\${PACKAGE:?Set the repository variable HOVEDFLOW_PACKAGE to the git URL or tarball of Hovedflow}"
      - run: hovedflow check --format github
      - run: hovedflow test
      - name: Say what the pull request changes
        if: github.event_name == 'pull_request'
        env:
          BASE: \${{ github.event.pull_request.base.sha }}
        # Exit code 1 only says that there is a difference.
        run: hovedflow diff "$BASE" HEAD --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
      - run: hovedflow build
      - uses: actions/upload-artifact@v4
        with:
          name: site-and-sql
          path: build
`;

/** Files that a repository may have for other reasons, and the lines that a project needs in them. */
export const sharedFiles: Readonly<Record<string, readonly string[]>> = {
  '.gitattributes': [`*.xlsx -text -merge diff=${diffDriver}`, `*.xlsm -text -merge diff=${diffDriver}`],
  '.gitignore': ['/build/', '/database/', '~$*', '.~lock.*#', `*${annotatedSuffix}`],
};

/** By path, with forward slashes. */
export function textFiles(language: Language): Record<string, string> {
  const config = { lang: language, dialect: 'sqlserver', specs: ['specs'], out: 'build' };
  const shared = Object.entries(sharedFiles).map(([path, lines]) => [path, `${lines.join('\n')}\n`]);
  return {
    [configFileName]: `${JSON.stringify(config, null, 2)}\n`,
    ...Object.fromEntries(shared),
    '.github/workflows/hovedflow.yml': workflow,
  };
}
