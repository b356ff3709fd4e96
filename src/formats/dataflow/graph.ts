import { type Diagnostic, problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { byText, nameKey } from '../../language/text.ts';
import { inLayers } from './layers.ts';
import type { Dataflow, FlowNode, NodeOf } from './nodes.ts';
import { fillVariables } from './variables.ts';
import { obstacleWords } from './words.ts';

/** A node with its variables filled in, linked to its inputs. */
export interface Vertex<Node extends FlowNode = FlowNode> {
  readonly node: Node;
  readonly place: Place;
  readonly inputs: readonly Vertex[];
  /** The `nameKey` of each dataset that is read on the way here. */
  readonly datasets: ReadonlySet<string>;
  readonly obstacles: readonly Diagnostic[];
  /** How many times a register, or a node on the way to one, reads it. */
  readers: number;
}

export type Register = Vertex<NodeOf<'register'>>;

const isRegister = (vertex: Vertex): vertex is Register => vertex.node.action === 'register';

/** The nodes that lead to a register, each after its inputs. */
export function linkNodes(
  { file, nodes }: Dataflow,
  variables: Readonly<Record<string, string>>,
  report: Report,
): Vertex[] {
  const vertices = new Map<string, Vertex>();
  for (const written of nodes) {
    const { node, unset } = fillVariables(written, variables);
    const place = { file, node: node.name };
    const inputs = node.inputs.flatMap((input) => vertices.get(input) ?? []);
    const own = node.action === 'edgemart' ? [nameKey(node.parameters.alias)] : [];
    const datasets = new Set([...own, ...inputs.flatMap((input) => [...input.datasets])]);
    const obstacles = unset.map((variable) => problem('dataflow-variable-unset', place, { variable }));
    if (node.overridesFields) obstacles.push(problem('dataflow-no-counterpart', place, { what: obstacleWords.schema }));
    vertices.set(node.name, { node, place, inputs, datasets, obstacles, readers: 0 });
  }
  const isUsed = (vertex: Vertex): boolean => vertex.readers > 0 || isRegister(vertex);
  const all = [...vertices.values()];
  for (const vertex of all.toReversed()) {
    if (isUsed(vertex)) for (const input of vertex.inputs) input.readers++;
    else report(problem('dataflow-node-unused', vertex.place, {}));
  }
  return all.filter(isUsed);
}

/** Each after the registers whose datasets it reads. A circle among them is the model's to report. */
export function registersInOrder(vertices: readonly Vertex[]): Register[] {
  const aliasOf = ({ node }: Register): string => nameKey(node.parameters.alias);
  const registers = vertices.filter(isRegister).sort((a, b) => byText(aliasOf(a), aliasOf(b)));
  const byAlias = new Map(registers.map((register) => [aliasOf(register), register]));
  const { layers, stuck } = inLayers(registers, (register) =>
    [...register.datasets].flatMap((alias) => (alias === aliasOf(register) ? [] : (byAlias.get(alias) ?? []))),
  );
  return [...layers.flat(), ...stuck];
}
