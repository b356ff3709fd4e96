import { key } from './scene.js';

const link = (name, from, destinationLayer, more) => ({
  name,
  from,
  to: `T${name}`,
  destinationLayer,
  columns: { Id: key },
  ...more,
});

/** Src → A → Step → B → C, and Other → Apart. */
export const chain = {
  tables: { Src: { Id: 'int' }, Other: { Id: 'int' } },
  mappings: [
    link('C', 'TB', 'DM'),
    link('B', 'TStep', 'EDW'),
    link('Step', 'TA', 'EDW', { loadType: 'Mellemtrin', columns: { Id: '' } }),
    link('A', 'Src', 'DSA'),
    link('Apart', 'Other', 'DSA'),
  ],
};
