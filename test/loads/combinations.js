import { describeMapping } from './load-under-test.js';

const either = (name) => (how) => [how, { ...how, [name]: true }];

/** Every valid combination of load type, key, history and slices. */
const basic = ['Full', 'Semi Full', 'Dynamisk Full', 'Delta', 'Append']
  .map((type) => ({ type }))
  .flatMap(either('key'))
  .flatMap(either('history'))
  .flatMap(either('slice'))
  .filter(({ type, key }) => key || type !== 'Delta')
  .filter(({ type, slice }) => (slice ? type.endsWith('Full') : type !== 'Dynamisk Full'));

const versioned = { key: true, history: true };

const withRoles = [
  { type: 'Delta', key: true, deleted: true },
  { type: 'Delta', key: true, watermark: true },
  { type: 'Delta', key: true, deleted: true, watermark: true },
  { type: 'Delta', ...versioned, deleted: true },
  { type: 'Delta', ...versioned, deleted: true, validFrom: true },
  { type: 'Delta', ...versioned, deleted: true, watermark: true, overwrite: true },
  { type: 'Append', key: true, watermark: true },
  { type: 'Full', ...versioned, overwrite: true },
  { type: 'Full', ...versioned, validFrom: true },
  { type: 'Semi Full', ...versioned, overwrite: true },
  { type: 'Dynamisk Full', ...versioned, slice: true, overwrite: true, validFrom: true },
];

export const combinations = [...basic, ...withRoles];

export const titleOf = ({ type, ...rest }) => [type, ...Object.keys(rest)].join(', ');

export function mappingFor(how) {
  const role = (has, name) => (has ? ` ${name}` : '');
  return describeMapping({
    loadType: how.type,
    history: how.history ? 'Ja' : '',
    columns: {
      Sk: { role: 'Surrogatnøgle' },
      Id: `nvarchar(5)${role(how.key, 'Nøgle')}`,
      Part: `varchar(5)${role(how.slice, 'Udsnit')}`,
      Day: `date${role(how.type === 'Semi Full', 'Periode')}`,
      Val: 'nvarchar(5)',
      Note: `nvarchar(5)${role(how.overwrite, 'Overskriv')}`,
      Gone: `bit${role(how.deleted, 'Slettet')}`,
      Mark: `int${role(how.watermark, 'Vandmærke')}`,
      Since: `date${role(how.validFrom, 'GyldigFra')}`,
    },
  });
}
