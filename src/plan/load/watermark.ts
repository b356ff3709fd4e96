import { present } from '../../model/model.ts';
import type { SqlType } from '../../rules/sql-type.ts';
import { literal } from '../../rules/values.ts';
import { controlTable } from './control.ts';
import type { LoadNode } from './nodes.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  binary,
  call,
  choose,
  column,
  constant,
  exists,
  isNull,
  not,
  or,
  type Rows,
  type StoredRelation,
  scalar,
  type Term,
  typed,
  variable,
  without,
  work,
} from './terms.ts';

const markTime: SqlType = { name: 'datetime2', scale: 7 };
const markNumber: SqlType = { name: 'decimal', precision: 38, scale: 0 };

// A source may stamp its rows in local time, which is at most this far ahead of UTC.
const furthestZoneMinutes = 14 * 60;

const [lastMark, newMark, loadTime] = [variable('lastMark'), variable('newMark'), variable('loadTime')];

/** Reading only what is new, letting each key's highest mark win, and remembering how far the load came. */
export class Watermark {
  private readonly target: Target;
  private readonly name: string;
  private readonly type: SqlType;
  private readonly isTime: boolean;
  private readonly saved: Rows<StoredRelation>;

  constructor(target: Target, name: string) {
    this.target = target;
    this.name = name;
    this.type = present(target.typeOf(name), `the type of the watermark ${name}`);
    this.isTime = ['date', 'datetime'].includes(target.kindOf(name));
    this.saved = { of: { kind: 'table', name: controlTable(target.settings, 'LoadWatermark') }, as: 'w' };
  }

  private get markType(): SqlType {
    return this.isTime ? markTime : markNumber;
  }

  private get markColumn(): string {
    return this.isTime ? 'MarkTime' : 'MarkNumber';
  }

  private get isOurs(): Term {
    return binary(column(this.saved, 'Mapping'), '=', constant(this.target.mapping.name));
  }

  /** A mark says nothing about what another edition of the mapping would have made of the rows below it. */
  private get fingerprint(): Term {
    return constant(this.target.mapping.fingerprint);
  }

  private rank(rows: Rows): Term {
    const value = column(rows, this.name);
    return this.target.kindOf(this.name) === 'binary' ? call('bytesToNumber', value) : value;
  }

  private isBelow(mark: Term): Term {
    return or(binary(this.rank(delivered), '<', mark), and(isNull(column(delivered, this.name)), not(isNull(mark))));
  }

  read(held: Term): LoadNode[] {
    const { watermarkWindowMinutes, watermarkWindowValues } = this.target.settings.loads;
    const window = this.isTime ? watermarkWindowMinutes : watermarkWindowValues;
    const start = this.isTime ? call('addMinutes', lastMark, constant(-window)) : binary(lastMark, '-', window);
    const earliest: Term = { kind: 'rule', expr: literal('1900-01-02 00:00:00', markTime), row: '' };
    // Below this, the window would reach under the lowest value of some types.
    const lowest = this.isTime ? call('addMinutes', earliest, constant(window)) : constant(window);
    const sameEdition = binary(column(this.saved, 'Fingerprint'), '=', this.fingerprint);
    return [
      {
        kind: 'assign',
        note: 'Find where the last load stopped. A changed mapping or an emptied destination starts over.',
        when: and(without('reload'), exists(this.target.stored, held)),
        variable: 'lastMark',
        declares: this.markType,
        value: scalar(column(this.saved, this.markColumn), this.saved, this.isOurs, sameEdition),
        effects: [{ kind: 'readFromMark', columns: [this.name], window, minutes: this.isTime }],
      },
      {
        kind: 'assign',
        note: 'Step back, to catch the rows that were committed late.',
        when: binary(lastMark, '>', lowest),
        variable: 'readFrom',
        declares: this.type,
        value:
          this.target.kindOf(this.name) === 'binary' ? call('numberToBytes', start) : typed('cast', start, this.type),
      },
    ];
  }

  findNewMark(): LoadNode[] {
    const hasMark = not(isNull(column(delivered, this.name)));
    const highest = call('max', this.rank(delivered));
    const whole = ['decimal', 'float'].includes(this.target.kindOf(this.name)) ? call('floor', highest) : highest;
    const value = scalar(this.isTime ? typed('toUtc', highest, this.type) : whole, delivered, hasMark);
    const note = `The new mark is the highest delivered${this.isTime ? ', but never ahead of the clock' : ''}.`;
    const find: LoadNode = { kind: 'assign', note, variable: 'newMark', declares: this.markType, value };
    if (!this.isTime) return [find];
    const limit = call('addMinutes', loadTime, constant(furthestZoneMinutes));
    const offenders = {
      columns: this.target.shown(delivered, [...this.target.load.key, this.name]),
      from: delivered,
      where: binary(typed('toUtc', column(delivered, this.name), this.type), '>', limit),
    };
    return [
      { kind: 'assert', reason: { kind: 'futureMark', columns: [this.name] }, offenders },
      find,
      { kind: 'assign', variable: 'newMark', value: choose([[binary(newMark, '>', loadTime), loadTime]], newMark) },
    ];
  }

  dropRepeated(): LoadNode[] {
    const { target } = this;
    const { key } = target.load;
    const repeated: Rows<StoredRelation> = { of: work('Repeated'), as: 'r' };
    const mark = target.spare('Mark');
    return [
      {
        kind: 'derive',
        note: 'Of several rows for one key, the one with the highest mark wins.',
        table: repeated.of,
        query: {
          columns: [...target.groups(delivered, key), [mark, call('max', this.rank(delivered))]],
          from: delivered,
          groupBy: target.groupBy(delivered, key),
          having: binary(call('count'), '>', 1),
        },
        effects: [{ kind: 'highestWins', columns: [this.name] }],
      },
      {
        kind: 'delete',
        rows: delivered,
        where: exists(repeated, target.match(repeated, delivered), this.isBelow(column(repeated, mark))),
      },
    ];
  }

  dropSuperseded(): LoadNode[] {
    const { target } = this;
    if (target.load.type === 'append') return [];
    const { stored } = target;
    const where = exists(stored, target.match(stored, delivered), target.isCurrent(), this.isBelow(this.rank(stored)));
    const note = 'A row does not replace one that is stored with a higher mark.';
    return [{ kind: 'delete', note, when: without('reload'), rows: delivered, where }];
  }

  save(): LoadNode[] {
    const when = and(not(isNull(newMark)), or(isNull(lastMark), binary(newMark, '>', lastMark)));
    const columns = ['Mapping', 'Fingerprint', this.markColumn];
    const rows = [[constant(this.target.mapping.name), this.fingerprint, newMark]];
    return [
      { kind: 'delete', note: 'Move the watermark.', when, rows: this.saved, where: this.isOurs },
      { kind: 'values', when, table: this.saved.of, columns, rows },
    ];
  }
}
