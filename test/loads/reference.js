// What a load should do, written from the manual and sharing no code with the product.

const fold = (text) => text.trimEnd().toLowerCase();
const sameKey = (a, b) => fold(a.Id) === fold(b.Id);
const samePart = (a, b) => fold(a.Part) === fold(b.Part);
const differ = (a, b, columns) => columns.some((column) => a[column] !== b[column]);

export const columns = ['Id', 'Part', 'Day', 'Val', 'Note', 'Gone', 'Mark', 'Since'];
export const markWindow = 2;

class Refusal extends Error {}

function refuseIf(condition, reason) {
  if (condition) throw new Refusal(reason);
}

/** Times are numbers with room for ticks between them. Every load is later than every stated date. */
const statedTime = (row) => Date.parse(row.Since);
const loadTime = (number) => 2e12 + number * 1000;

function receive(how, state, source, { reload }) {
  const current = state.rows.filter((row) => row.to === null);
  const last = reload || current.length === 0 ? undefined : state.mark;
  let rows = how.watermark && last > markWindow ? source.filter((row) => row.Mark >= last - markWindow) : source;
  const read = rows.length;
  refuseIf(how.key && rows.some((row) => row.Id === null), 'NULL in Id');
  if (how.watermark && read > 0) state.mark = Math.max(last ?? 0, ...rows.map((row) => row.Mark));
  if (how.watermark) {
    const rivals = how.type === 'Append' || reload ? rows : [...rows, ...current];
    rows = rows.filter((row) => !rivals.some((rival) => sameKey(rival, row) && rival.Mark > row.Mark));
  }
  refuseIf(how.key && new Set(rows.map((row) => fold(row.Id))).size < rows.length, 'duplicate keys');
  return { rows, read, current };
}

function scopeOf(how, rows) {
  const peers = (stored) => rows.filter((row) => !how.slice || samePart(row, stored));
  if (how.type === 'Full') return () => true;
  if (how.type === 'Dynamisk Full') return (stored) => peers(stored).length > 0;
  if (how.type === 'Semi Full') return (stored) => peers(stored).some((row) => row.Day <= stored.Day);
  return () => false;
}

function guard(how, rows, current, inScope) {
  refuseIf(how.type.endsWith('Full') && rows.length === 0 && current.length > 0, 'the delivery is empty');
  const refilled = (stored) =>
    rows.some((row) => (!how.slice || samePart(row, stored)) && row.Day.slice(0, 7) === stored.Day.slice(0, 7));
  refuseIf(how.type === 'Semi Full' && !inScope.every(refilled), 'has rows and gets none');
}

function replace(how, rows, inScope, write) {
  const contents = (all, member) =>
    all
      .filter((row) => !how.slice || samePart(row, member))
      .map((row) => JSON.stringify(columns.map((column) => row[column])))
      .sort()
      .join();
  const isUnchanged = (row) => how.history && contents(rows, row) === contents(inScope, row);
  const [leaving, arriving] = [inScope, rows].map((all) => all.filter((row) => !isUnchanged(row)));
  for (const stored of leaving) write.end(stored, write.now);
  for (const row of arriving) write.add(row, write.now);
  return [arriving.length, 0, leaving.length];
}

function merge(how, state, { rows, current }, inScope, write) {
  let [inserted, updated, removed] = [0, 0, 0];
  const timeFor = (row, wanted) =>
    Math.max(wanted, ...state.rows.filter((old) => sameKey(old, row)).map((old) => old.to ?? old.from + 1));
  for (const row of rows) {
    const stored = current.find((old) => sameKey(old, row));
    const gone = how.deleted && row.Gone === 1;
    if (stored ? how.type === 'Append' || !(gone || differ(row, stored, columns)) : gone) continue;
    const versions = state.rows.filter((old) => sameKey(old, row));
    refuseIf(how.validFrom && versions.some((old) => old.Since > row.Since), 'goes backwards');
    const at = timeFor(row, how.validFrom ? statedTime(row) : write.now);
    if (how.overwrite && !gone) for (const old of versions) old.Note = row.Note;
    if (gone) removed++;
    else if (stored) updated++;
    else inserted++;

    if (gone) write.end(stored, at);
    else if (!stored) write.add(row, at);
    else if (!how.history) Object.assign(stored, row);
    else if (differ(row, stored, columns)) {
      write.end(stored, at);
      write.add(row, at);
    }
  }
  const missing = inScope.filter((stored) => !rows.some((row) => sameKey(row, stored)));
  for (const stored of missing) write.end(stored, timeFor(stored, write.now));
  return [inserted, updated, removed + missing.length];
}

export const empty = { rows: [], mark: undefined };

/** The state after load number `number`, with its counts; or the state as it was, with the reason for refusing. */
export function load(how, before, source, options, number) {
  const state = structuredClone(before);
  const write = {
    now: loadTime(number),
    add: (row, from) => state.rows.push({ ...row, from, to: null, born: number }),
    end(stored, to) {
      if (how.history) stored.to = to;
      else state.rows.splice(state.rows.indexOf(stored), 1);
    },
  };
  try {
    const delivery = receive(how, state, source, options);
    const inScope = delivery.current.filter(scopeOf(how, delivery.rows));
    const counts = how.key ? merge(how, state, delivery, inScope, write) : replace(how, delivery.rows, inScope, write);
    const was = before.rows.filter((row) => row.to === null);
    if (!options.force) guard(how, delivery.rows, was, was.filter(scopeOf(how, delivery.rows)));
    return { state, counts: [delivery.read, ...counts] };
  } catch (error) {
    if (error instanceof Refusal) return { state: before, refusal: error.message };
    throw error;
  }
}
