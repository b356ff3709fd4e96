/** `stop` refuses the deployment, `change` is made by it, and `note` is only reported. */
export type Effect = 'stop' | 'change' | 'note';

/**
 * Every way that a database can differ from the model, with {1} and {2} for the details that the comparison finds.
 * Changes are made in this order, and are worded to read well both before and after.
 */
export const differenceKinds = {
  'no-database': ['stop', 'The database {1} does not exist, or this login may not use it.'],
  'no-unicode': [
    'stop',
    'Loads compare text through ICU, which needs a server built with it and a database in UTF8. This one is in {1}.',
  ],
  'no-source': ['stop', 'The source table does not exist, or this login may not see it.'],
  'no-source-column': ['stop', 'The source column does not exist.'],
  'type-from-synonym': ['stop', 'The source {1} is a synonym, whose types cannot be read. Give the column a Datatype.'],
  'mixed-types': [
    'stop',
    'Several source columns are copied into this one, and no type of theirs holds all. Give it a Datatype.',
  ],
  'lossy-text': [
    'stop',
    'The source column is {1} and is used as text, where it would lose seconds or digits. Declare its type under Tabeller.',
  ],
  'same-table': ['stop', 'The workbooks have two names for this table here. Use one, or put them in separate schemas.'],
  'not-a-table': ['stop', 'The destination exists, but is not a table.'],
  'other-spelling': ['stop', 'The table exists as {1}. Spell it so in the workbook, or rename it.'],
  'no-widening': ['stop', 'The column is {1}, and making it {2} could lose data. Give it a Datatype that holds {1}.'],
  'both-names': [
    'stop',
    'Both this column and its previous name {1} exist. Move the data and remove one of them, or clear Tidligere navn.',
  ],
  'not-writable': ['stop', 'The database computes this column, so a load cannot fill it.'],
  'no-numbering': [
    'stop',
    'The surrogate key has no default. Give it one from a sequence that starts past its values.',
  ],
  'other-primary-key': ['stop', 'The surrogate key cannot become the primary key while {1} exists.'],
  'new-required': ['stop', 'The column is new and may not be NULL, but the table has rows. Add and fill it first.'],
  'holds-null': ['stop', 'The column may no longer be NULL, but some rows are. Fill them first.'],
  'unmapped-required': [
    'stop',
    'No mapping fills this column, and it is NOT NULL with no default. Map it or allow NULL.',
  ],
  'history-off': [
    'stop',
    'The table holds history, which a load without Historik would overwrite. Turn Historik on, or use another table.',
  ],
  'key-too-wide': [
    'stop',
    'The key column takes the type {1} from its source, which no index can hold. Give it a Datatype.',
  ],
  'duplicate-keys': ['stop', 'Several rows have the same key ({1}). Remove them first, or choose another Nøgle.'],
  'overlapping-versions': [
    'stop',
    'Rows with the same key ({1}) are valid at the same time. Remove them first, or choose another Nøgle.',
  ],
  'other-open-end': ['stop', 'Current versions do not end in {1}, as history.openEnd says. Update them first.'],
  'one-version-only': ['stop', 'The unique index {1} would refuse a second version of a row. Remove it first.'],
  'referenced-without-key': ['stop', 'The foreign key {1} points to rows that a load without Nøgle replaces.'],
  'cascading-delete': ['stop', 'Removing a row would change another table through the foreign key {1}.'],
  'column-in-use': ['stop', 'The column must become {2}, but {1} depends on it. Alter the column by hand first.'],

  'no-schema': ['change', 'Missing schema.'],
  'stale-index': ['change', 'Index for another key: {1}.'],
  'old-name': ['change', 'Previous name: {1}.'],
  'too-narrow': ['change', 'Too narrow: {1} instead of {2}.'],
  'no-column': ['change', 'Missing column: {2}.'],
  'undated-rows': ['change', 'Rows without validity, to become current versions.'],
  'null-rule': ['change', 'Not declared {1}.'],
  'no-table': ['change', 'Missing table.'],
  'no-index': ['change', 'Missing index: {1}.'],
  description: ['change', 'Missing or outdated description.'],
  'routine-missing': ['change', 'Missing {1}.'],
  'routine-older': ['change', 'Outdated {1}, from another release.'],
  'routine-edited': ['change', 'Edited by hand.'],
  'routine-hidden': ['change', 'Unreadable text: it is encrypted, or this login lacks VIEW DEFINITION.'],

  'left-over': ['note', 'No mapping has this {1} any more. It is not in LoadAll, and can be dropped.'],
  'wider-source': ['note', 'The source column is {1}, but the workbook declares {2}.'],
} as const satisfies Record<string, readonly [Effect, string]>;

export type DifferenceKind = keyof typeof differenceKinds;

/** How the error begins when something of the effect `stop` was found. */
export const refusal = 'Nothing was changed, because the database does not fit the workbooks.';
