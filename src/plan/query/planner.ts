import { type Model, tableOf } from '../../model/model.ts';
import type { TableId } from '../../model/table.ts';
import { Names } from './names.ts';
import type { Block, Input, Part } from './query.ts';

/** Collects the parts of one delivery, each after those that it reads. */
export class Planner {
  readonly parts: Part[] = [];
  /** Of relations and of aliases, so that a relation's name can also be its alias. */
  readonly names = new Names();
  private readonly stepNames = new Map<TableId, string>();
  readonly model: Model;
  /** The tables that are read are in several databases, whose collations may differ. */
  readonly spansDatabases: boolean;
  private readonly delivering: string;

  /** `delivering` names the mapping whose procedure this is. */
  constructor(model: Model, delivering: string, spansDatabases: boolean) {
    this.model = model;
    this.spansDatabases = spansDatabases;
    this.delivering = delivering;
  }

  /** A new name for rows that belong to a mapping or a source. The procedure's own mapping goes without saying. */
  nameFor(owner: string, purpose: string): string {
    return this.names.take(owner === this.delivering ? purpose : `${owner}_${purpose}`);
  }

  inputOf(id: TableId): Input {
    const table = tableOf(this.model, id);
    return table.kind === 'step' ? { kind: 'relation', name: this.stepName(id) } : { kind: 'table', name: table.name };
  }

  stepName(id: TableId): string {
    const name = this.stepNames.get(id) ?? this.names.take(tableOf(this.model, id).name.name);
    this.stepNames.set(id, name);
    return name;
  }

  relation(name: string, note: string, branches: readonly Block[], recursive = false): Input {
    this.parts.push({ kind: 'relation', name, note, branches, recursive });
    return { kind: 'relation', name };
  }

  assert(note: string, message: string, offenders: Block): void {
    this.parts.push({ kind: 'assert', note, message, offenders });
  }
}
