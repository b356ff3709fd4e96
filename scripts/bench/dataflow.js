const extraFields = Array.from({ length: 20 }, (_, index) => `Field${index}__c`);
const nodesPerDataset = 25;

const node = (action, parameters) => ({ action, parameters });

function digest(object) {
  const fields = ['Id', 'Name', 'ParentId', 'Amount', 'CreatedDate', ...extraFields].map((name) => ({ name }));
  return node('sfdcDigest', { object, fields });
}

function computed(source, index) {
  const saqlExpression = `case when Amount > ${index} then upper(Name) + "-" + CreatedDate_Year else "None" end`;
  return node('computeExpression', {
    source,
    computedFields: [{ name: `Band${index}`, type: 'Text', saqlExpression }],
  });
}

function augment(left, right, index) {
  const keys = { left_key: ['ParentId'], right_key: ['Id'] };
  return node('augment', {
    left,
    right,
    ...keys,
    relationship: `Related${index}`,
    right_select: ['Name', ...extraFields.slice(0, 4)],
  });
}

function relative(source, index) {
  const computedFields = [{ name: `Previous${index}`, expression: { sourceField: 'Name', offset: 'previous()' } }];
  return node('computeRelative', {
    source,
    partitionBy: ['ParentId'],
    orderBy: [{ name: 'CreatedDate' }],
    computedFields,
  });
}

/** The JSON of a dataflow with this many nodes, at least four: datasets that all look up one flattened hierarchy. */
export function generateDataflow(count) {
  const hierarchy = { self_field: 'Id', parent_field: 'ParentId', multi_field: 'Roles', path_field: 'RolePath' };
  const nodes = [digest('Role'), node('flatten', { source: 'Node0', ...hierarchy })];
  let last;
  const add = (added) => {
    last = `Node${nodes.push(added) - 1}`;
  };
  const steps = [
    (index) => add(augment(last, 'Node1', index)),
    (index) => add(computed(last, index)),
    (index) => add(augment(last, 'Node0', index)),
    () => add(node('filter', { source: last, filter: 'Name:N:Test' })),
    (index) => add(computed(last, index)),
    (index) => add(relative(last, index)),
  ];
  while (nodes.length < count) {
    const left = count - nodes.length;
    const size = left < nodesPerDataset + 2 ? left : nodesPerDataset;
    add(digest(`Object${nodes.length}`));
    for (let index = 0; index < size - 2; index++) steps[index % steps.length](index);
    add(node('sfdcRegister', { source: last, alias: `Dataset${nodes.length}`, name: 'Dataset' }));
  }
  return JSON.stringify(Object.fromEntries(nodes.map((each, index) => [`Node${index}`, each])), null, 2);
}
