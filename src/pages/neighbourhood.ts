import type { Mapping } from '../model/mapping.ts';
import { mappingOf, sourcesOf } from '../model/model.ts';
import type { Table } from '../model/table.ts';
import type { Html } from './html.ts';
import { loadTypeText } from './mapping-sections.ts';
import { type Arrow, type Box, bounded, drawPicture } from './picture.ts';
import { mappingHref, type Site, tableHref } from './site.ts';

type Subject = Mapping | Table;
type Side = 'before' | 'after';

function isTable(subject: Subject): subject is Table {
  return 'writers' in subject;
}

function neighbours(site: Site, subject: Subject, side: Side): Subject[] {
  if (isTable(subject)) {
    return (side === 'before' ? subject.writers : subject.readers).map((name) => mappingOf(site.model, name));
  }
  const ids = side === 'before' ? sourcesOf(subject).map((source) => source.table) : [subject.destination];
  return [...new Set(ids)].flatMap((id) => site.table(id) ?? []);
}

/** A subject may stand on both sides, as a mapping that reads its own destination does, so keys carry their `place`. */
function boxOf(site: Site, subject: Subject, place: string): Box {
  if (isTable(subject)) {
    const href = tableHref(site, subject.id);
    const style = subject.kind === 'step' ? 'table dashed' : 'table';
    return { key: place + href, caption: subject.layer, name: site.tableName(subject), href, style };
  }
  const href = mappingHref(site, subject.name);
  const caption = subject.draft ? site.labels.draft : loadTypeText(site, subject);
  return { key: place + href, caption, name: subject.name, href, style: subject.draft ? 'mapping draft' : 'mapping' };
}

/** The two columns on one side of `subject`, nearest first. What has no room is on the page of the box that it hangs on. */
function sideOf(site: Site, subject: Subject, side: Side, listHref: string): { columns: Box[][]; arrows: Arrow[] } {
  const arrows: Arrow[] = [];
  const connect = (inner: string, outer: string): void => {
    arrows.push(side === 'before' ? [outer, inner] : [inner, outer]);
  };
  const near = neighbours(site, subject, side);
  const nearBoxes = bounded(site.labels, near, (item) => boxOf(site, item, side), listHref);
  const far = new Map<Subject, Box[]>();
  nearBoxes.forEach((box, index) => {
    connect('here', box.key);
    const item = box.style === 'more' ? undefined : near[index];
    for (const next of item === undefined ? [] : neighbours(site, item, side))
      far.set(next, [...(far.get(next) ?? []), box]);
  });

  const parents = [...far.values()];
  const farBoxes = bounded(
    site.labels,
    [...far.keys()],
    (item) => boxOf(site, item, side),
    parents.at(-1)?.[0]?.href ?? listHref,
  );
  farBoxes.forEach((box, index) => {
    const inner = box.style === 'more' ? parents.slice(index).flat() : (parents[index] ?? []);
    for (const parent of new Set(inner)) connect(parent.key, box.key);
  });
  return { columns: [nearBoxes, farBoxes], arrows };
}

function pictureAround(site: Site, subject: Subject, lists: Readonly<Record<Side, string>>): Html {
  const before = sideOf(site, subject, 'before', lists.before);
  const after = sideOf(site, subject, 'after', lists.after);
  if (before.arrows.length + after.arrows.length === 0) return '';
  const here = { ...boxOf(site, subject, ''), key: 'here', href: undefined };
  const columns = [...before.columns.toReversed(), [here], ...after.columns];
  return drawPicture(site.labels.flow, columns, [...before.arrows, ...after.arrows]);
}

export function mappingPicture(site: Site, mapping: Mapping): Html {
  return pictureAround(site, mapping, { before: '#joins', after: '#primary' });
}

export function tablePicture(site: Site, table: Table): Html {
  return pictureAround(site, table, { before: '#writers', after: '#readers' });
}
