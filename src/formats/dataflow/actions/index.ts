import { problem } from '../../../diagnostics/diagnostic.ts';
import type { FlowNode } from '../nodes.ts';
import { type Stream, withObstacle } from '../stream.ts';
import { obstacleWords } from '../words.ts';
import { append } from './append.ts';
import type { Context } from './context.ts';
import { computeExpression, dim2mea, sliceDataset } from './fields.ts';
import { filter } from './filter.ts';
import { augment, update } from './lookups.ts';
import { computeRelative, delta, flatten } from './windows.ts';

/** What a node makes of its inputs. */
export function transform(
  { action, parameters }: Exclude<FlowNode, { action: 'digest' | 'edgemart' }>,
  inputs: readonly [Stream, ...Stream[]],
  context: Context,
): Stream {
  const [left, right = left] = inputs;
  switch (action) {
    case 'register':
      return left;
    case 'augment':
      return augment(left, right, parameters, context);
    case 'update':
      return update(left, right, parameters, context);
    case 'append':
      return inputs.length === 1 ? left : append(inputs, parameters, context);
    case 'filter':
      return filter(left, parameters, context);
    case 'computeExpression':
      return computeExpression(left, parameters, context);
    case 'computeRelative':
      return computeRelative(left, parameters, context);
    case 'flatten':
      return flatten(left, parameters, context);
    case 'sliceDataset':
      return sliceDataset(left, parameters, context);
    case 'dim2mea':
      return dim2mea(left, parameters, context);
    case 'delta':
      return delta(left, parameters, context);
    case 'unknown': {
      const what = obstacleWords.action(parameters.action);
      return withObstacle(left, problem('dataflow-no-counterpart', context.place, { what }));
    }
  }
}
