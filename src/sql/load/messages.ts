import type { Reason } from '../../plan/load/nodes.ts';

/** Follows the mapping's name in every refusal, and tells ours from the engine's errors. */
export const refusalMark = ' was refused: ';

/** What a check looks for, and the words on either side of the count when it finds it. No value of a row is in them. */
export interface Finding {
  readonly note: string;
  readonly problem: string;
  readonly counted: string;
  readonly forcible?: boolean;
}

export function findingOf(reason: Reason): Finding {
  const columns = 'columns' in reason ? reason.columns.join(', ') : '';
  switch (reason.kind) {
    case 'nullValue':
      return { note: `Refuse NULL in ${columns}.`, problem: `there is NULL in ${columns}`, counted: 'Rows' };
    case 'duplicateKey':
      return { note: 'Refuse duplicate keys.', problem: `there are duplicate keys in ${columns}`, counted: 'Keys' };
    case 'fixedRowClash':
      return {
        note: 'Refuse rows that would be taken for fixed ones.',
        problem: columns === '' ? 'a fixed row is also delivered' : `the key ${columns} of a fixed row is delivered`,
        counted: 'Rows',
      };
    case 'futureMark':
      return {
        note: 'Refuse a watermark in the future: later rows would never be read.',
        problem: `the watermark ${columns} is in the future`,
        counted: 'Rows',
      };
    case 'backwards':
      return {
        note: 'Refuse a version that is dated before one that is stored.',
        problem: `${columns} goes backwards in time`,
        counted: 'Keys',
      };
    case 'check':
      return {
        note: `${reason.level === 'error' ? 'Refuse' : 'Count'} the rows that do not meet the check "${reason.name}".`,
        problem: `the check "${reason.name}" is not met`,
        counted: 'Rows',
      };
    case 'emptyDelivery':
      return {
        note: 'Refuse an empty delivery: the extract has probably failed.',
        problem: 'the delivery is empty',
        counted: 'Rows in the destination',
        forcible: true,
      };
    case 'loss': {
      const share = `${Number((reason.share * 100).toPrecision(10))} percent or more`;
      const whole = columns === '' ? 'the destination' : `a slice of ${columns}`;
      return {
        note: `Refuse a delivery that takes ${share} of the rows from ${whole}.`,
        problem: `${whole} would lose ${share} of its rows`,
        counted: 'Rows lost',
        forcible: true,
      };
    }
    case 'periodGap': {
      const unit = reason.months ? 'month' : 'period';
      return {
        note: `Refuse a delivery that would empty a ${unit}: one stray old value can cause that.`,
        problem: `a ${unit} of ${columns} has rows and gets none`,
        counted: reason.months ? 'Months' : 'Periods',
        forcible: true,
      };
    }
  }
}
