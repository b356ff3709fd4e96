import type { Mapping } from '../model/mapping.ts';
import type { Model } from '../model/model.ts';
import { dialectOf } from '../sql/dialect.ts';
import { inSchema, procedureName } from '../sql/load/control.ts';
import { refusalMark } from '../sql/load/messages.ts';
import type { Connection, ResultRow } from './connection.ts';

export interface LoadOptions {
  readonly force?: boolean | undefined;
  readonly reload?: boolean | undefined;
  readonly preview?: boolean | undefined;
}

export interface LoadFinding {
  readonly message: string;
  /** Or else it only warns. */
  readonly refuses: boolean;
  /** In a preview: the first of the offending rows, with sensitive values masked. */
  readonly rows: readonly ResultRow[];
}

export interface LoadResult {
  /** Of the row in the log, which a preview does not get. */
  readonly loadId: number | undefined;
  readonly rowsRead: number;
  readonly rowsInserted: number;
  readonly rowsUpdated: number;
  readonly rowsRemoved: number;
  readonly rowsWarned: number;
  readonly findings: readonly LoadFinding[];
}

interface ReportedFinding {
  readonly Refusal?: unknown;
  readonly Warning?: unknown;
  readonly Rows: readonly ResultRow[];
}

/** What a procedure returns. */
type Report = ResultRow & { readonly Findings: readonly ReportedFinding[] };

type Call = (connection: Connection, procedure: string, flags: readonly boolean[]) => Promise<Report>;

const callSqlServer: Call = async (connection, procedure, flags) => {
  const results = await connection.execute(`EXEC ${procedure} ${flags.map(Number).join(', ')};`);
  const Findings = results.slice(0, -1).map((rows) => ({
    Refusal: rows[0]?.['(Refusal)'],
    Warning: rows[0]?.['(Warning)'],
    Rows: rows.map(({ '(Refusal)': _refusal, '(Warning)': _warning, ...row }) => row),
  }));
  return { ...results.at(-1)?.[0], Findings };
};

const callPostgres: Call = async (connection, procedure, flags) => {
  const [row] = await connection.query(`CALL ${procedure}(${flags.join(', ')})`);
  return row?.result as Report;
};

/** Runs one mapping's procedure. Rejects with the engine's error, also when the load refuses. */
export async function runLoad(
  connection: Connection,
  { settings }: Pick<Model, 'settings'>,
  mapping: Pick<Mapping, 'name'>,
  { force = false, reload = false, preview = false }: LoadOptions = {},
): Promise<LoadResult> {
  const procedure = inSchema(settings, dialectOf(connection.dialect, settings), procedureName(settings, mapping));
  const call = connection.dialect === 'sqlserver' ? callSqlServer : callPostgres;
  const report = await call(connection, procedure, [force, reload, preview]);
  const warnings = typeof report.Warnings === 'string' ? report.Warnings.split('\n') : [];
  const findings = preview ? report.Findings : warnings.map((Warning): ReportedFinding => ({ Warning, Rows: [] }));
  return {
    loadId: preview ? undefined : Number(report.LoadId),
    rowsRead: Number(report.RowsRead),
    rowsInserted: Number(report.RowsInserted),
    rowsUpdated: Number(report.RowsUpdated),
    rowsRemoved: Number(report.RowsRemoved),
    rowsWarned: Number(report.RowsWarned),
    findings: findings.map(({ Refusal, Warning, Rows }) => ({
      message: String(Refusal ?? Warning),
      refuses: Refusal !== undefined,
      rows: Rows,
    })),
  };
}

/** A load's own refusal holds no value of any row. The engine's errors may. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, number } = error as { code?: unknown; number?: unknown };
  return (code === 'HF001' || number === 50000) && error.message.includes(refusalMark);
}
