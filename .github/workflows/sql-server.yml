name: SQL Server

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  engine-suite:
    name: SQL Server ${{ matrix.version }}, ${{ matrix.collation }}
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { version: 2017, collation: SQL_Latin1_General_CP1_CI_AS }
          - { version: 2022, collation: Danish_Norwegian_CI_AS }

    services:
      sqlserver:
        image: mcr.microsoft.com/mssql/server:${{ matrix.version }}-latest
        ports: ["1433:1433"]
        env:
          ACCEPT_EULA: "Y"
          MSSQL_COLLATION: ${{ matrix.collation }}
          # The server lives only as long as this job.
          MSSQL_SA_PASSWORD: Test-${{ github.run_id }}-a

    env:
      HOVEDFLOW_TEST_DB: mssql://sa:Test-${{ github.run_id }}-a@127.0.0.1:1433/master
      HOVEDFLOW_TEST_ONLY: sqlserver

    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      # The tests fetch sqlcmd and Hugo through it.
      - uses: mamba-org/setup-micromamba@v2
      - run: npm ci

      - name: Wait for the server to accept logins
        timeout-minutes: 4
        run: |
          login="(await (await import('./dist/database/connect.js')).connect(process.env.HOVEDFLOW_TEST_DB)).close()"
          until node --input-type=module --eval "$login" 2>/dev/null; do sleep 3; done

      - run: npm test
