import { type Diagnostic, problem } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { nameKey } from '../../language/text.ts';
import type { Context } from './actions/context.ts';
import { digest } from './actions/digest.ts';
import { transform } from './actions/index.ts';
import { withStatedType } from './expressions/values.ts';
import type { Register, Vertex } from './graph.ts';
import { columnNames, columnsOf, Outputs } from './outputs.ts';
import { define, isPlain, reading, type Stream, withFields, withObstacle } from './stream.ts';
import type { Table } from './term.ts';
import type { Warehouse } from './warehouse.ts';
import { pageWords } from './words.ts';

/** One lowering of every register, with what is known so far of the datasets' columns. */
export class Round {
  readonly outputs: Outputs;
  readonly warnings: Diagnostic[] = [];
  /** Each registered dataset, with the open datasets that further fields of it would come from. */
  readonly registered = new Map<Table, readonly Table[]>();
  readsOpenDataset = false;
  readonly #warehouse: Warehouse;
  readonly #waiveRowSecurity: boolean;
  readonly #streams = new Map<Vertex, Stream>();

  constructor(registers: readonly Register[], warehouse: Warehouse, waiveRowSecurity: boolean) {
    this.#warehouse = warehouse;
    this.#waiveRowSecurity = waiveRowSecurity;
    this.outputs = new Outputs(registers.map(({ node }) => node.parameters.alias));
    for (const register of registers) this.#register(register);
  }

  #register(register: Register): void {
    const { place } = register;
    const { alias, label, rowLevelSecurityFilter, rowLevelSharingSource } = register.node.parameters;
    const destination = this.#warehouse.dataset(alias, place);
    let stream = this.#streamOf(register, alias);
    const remarks = [pageWords.dataset(label || alias)];

    const security = rowLevelSecurityFilter?.trim() || rowLevelSharingSource?.trim();
    if (security && this.#waiveRowSecurity) remarks.push(pageWords.waived);
    else if (security) stream = withObstacle(stream, problem('dataflow-row-security', place, { filter: security }));

    const guessed = stream.open.filter((table) => table !== destination);
    const isOnlyItself = stream.open.includes(destination) && stream.origins.every((table) => table === destination);
    if (isOnlyItself) {
      // Loading the guessed columns back into the table would empty all its others.
      stream = withObstacle(stream, problem('dataflow-only-itself', place, { table: destination.text }));
    }
    for (const { text } of guessed) {
      this.warnings.push(problem('dataflow-columns-guessed', place, { table: text }, { mapping: alias }));
    }

    const columns = columnsOf(stream, columnNames(stream.fields.keys()));
    for (const [name, { traits }] of columns) {
      const declared = this.#warehouse.declaredColumn(destination, name);
      const known = declared === undefined || declared.traits.kind === 'unknown' ? traits : declared.traits;
      destination.columns.set(nameKey(name), { name, traits: { ...known, separator: traits.separator } });
    }
    this.registered.set(destination, isOnlyItself ? stream.open : guessed);
    this.outputs.all.push({ name: alias, destination, isStep: false, stream, columns, remarks, place });
  }

  /** Steps are named after the first dataset that needs them, which no other dataflow can have. */
  #streamOf(vertex: Vertex, alias: string): Stream {
    const known = this.#streams.get(vertex);
    if (known !== undefined) return known;
    const { node, place } = vertex;
    const union: Context['union'] = (branches, traits) =>
      this.outputs.step(`${alias}_${node.name}`, place, branches, traits);
    const step = (stream: Stream): Stream => {
      const last = stream.nodes.at(-1) ?? node.name;
      const traits = new Map([...stream.fields].map(([name, term]) => [name, term.traits]));
      return this.outputs.step(`${alias}_${last}`, { ...place, node: last }, [stream], traits);
    };
    const inputs = vertex.inputs.map((input) => this.#streamOf(input, alias));
    const made = this.#lower(vertex, inputs, { place, step, union });
    const own = { ...made, nodes: [...made.nodes, node.name], obstacles: [...made.obstacles, ...vertex.obstacles] };
    const stream = vertex.readers > 1 && !isPlain(own) ? step(own) : own;
    this.#streams.set(vertex, stream);
    return stream;
  }

  #lower({ node, place }: Vertex, [first, ...rest]: readonly Stream[], context: Context): Stream {
    if (node.action === 'digest') {
      return digest(this.#warehouse.object(node.parameters.object, place), node.parameters, place);
    }
    if (node.action === 'edgemart') return this.#dataset(node.parameters.alias, place);
    return transform(node, [first ?? this.#dataset(node.name, place), ...rest], context);
  }

  #dataset(alias: string, place: Place): Stream {
    const table = this.#warehouse.dataset(alias, place);
    const open = this.registered.get(table) ?? (this.#warehouse.isDeclared(table) ? [] : [table]);
    this.readsOpenDataset ||= open.length > 0;
    const stream = { ...reading(table), open };
    if (!open.includes(table) || this.registered.has(table)) return stream;
    // A dataset may be read on the way to its own register, where the model does not yet have its types.
    const typed = [...stream.fields].map(
      ([name, term]) => [name, define(name, place, () => withStatedType(term))] as const,
    );
    return withFields(stream, typed);
  }
}
