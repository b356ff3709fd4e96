import type { Node } from './column-graph.ts';
import type { Html } from './html.ts';
import type { Labels } from './labels.ts';

/** How far a chain is spelled out. Its first hop is always whole, and the bound keeps the site linear in size. */
export interface Reach {
  readonly hops: number;
  readonly lines: number;
}

export interface Chain {
  /** List items: flat while there is one way on, and nested where it forks. */
  readonly html: Html;
  readonly isCut: boolean;
}

interface Direction {
  /** The lines that following `node` adds. */
  size(node: Node): number;
  items(node: Node, follow: (next: Node) => Html): Html;
}

function nested(items: Html): Html {
  return items === '' ? '' : `<ul>${items}</ul>`;
}

function branches(nodes: readonly Node[], isFork: boolean, follow: (next: Node) => Html): Html {
  let html = '';
  for (const node of nodes) html += `<li>${node.html}${isFork ? nested(follow(node)) : follow(node)}`;
  return html;
}

const backwards: Direction = {
  size: (node) => node.rules.reduce((lines, rule) => lines + Math.max(1, rule.inputs.length), 0),
  items(node, follow) {
    let html = '';
    for (const rule of node.rules) {
      const inputs = branches(rule.inputs, rule.inputs.length > 1, follow);
      html += `<li class='rule'>${rule.html}${node.rules.length > 1 ? nested(inputs) : inputs}`;
    }
    return html;
  },
};

const forwards: Direction = {
  size: (node) => node.targets.length + node.uses.length,
  items(node, follow) {
    let html = '';
    for (const use of node.uses) html += `<li class='use'>${use}`;
    return html + branches(node.targets, node.targets.length > 1, follow);
  },
};

function chain(start: Node, direction: Direction, reach: Reach, labels: Labels): Chain {
  const followed = [start];
  let [room, hops, isCut] = [reach.lines, 1, false];
  const follow = (node: Node): Html => {
    const size = direction.size(node);
    if (size === 0 || followed.includes(node)) return '';
    if (hops === reach.hops || size > room) {
      isCut = true;
      return `<li class='cut'>${labels.continues}`;
    }
    followed.push(node);
    room -= size;
    hops += 1;
    const html = direction.items(node, follow);
    hops -= 1;
    return html;
  };
  const html = direction.items(start, follow);
  return { html, isCut };
}

export function chainBack(start: Node, reach: Reach, labels: Labels): Chain {
  return chain(start, backwards, reach, labels);
}

export function chainForward(start: Node, reach: Reach, labels: Labels): Chain {
  return chain(start, forwards, reach, labels);
}
