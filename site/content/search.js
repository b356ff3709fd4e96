// The search box. Its index is a script of its own, which is loaded when the box is first used.
// It scans for substrings, since names are compounds: "kommune" must find Bopaelskommune.
(() => {
  const mostResults = 30;
  const fold = window.hovedflowFold;
  const box = document.querySelector('.search');
  const input = box.querySelector('input');
  const panel = box.querySelector('.results');
  const listbox = box.querySelector('[role=listbox]');
  const status = box.querySelector('[role=status]');
  const labels = box.dataset;
  let records;
  let script;
  let active = 0;

  /** A record for each page and each of its parts. `rank` orders matches that are equally good. */
  function recordsOf(entries, pageKind, partKind, prefix, partRank) {
    return entries.flatMap(([href, name, layer, text, parts]) => {
      const page = { kind: pageKind, rank: 0, href, name, layer, text, key: fold(name), body: fold(text), context: '' };
      const children = parts.map((part) => {
        const [partName, partText = '', anchor = prefix + partName] = typeof part === 'string' ? [part] : part;
        const keys = { key: fold(partName), body: fold(partText), context: page.key };
        return { kind: partKind, rank: partRank, page, anchor, name: partName, layer, text: partText, ...keys };
      });
      return [page, ...children];
    });
  }

  function loadIndex() {
    script = Object.assign(document.createElement('script'), { src: `${labels.root}search-index.js` });
    script.addEventListener('load', () => {
      const { tables, mappings } = window.hovedflowIndex;
      const columns = recordsOf(tables, 'table', 'column', 'c-', 1);
      records = columns.concat(recordsOf(mappings, 'mapping', 'rule', 'r-', 2));
      if (document.activeElement === input) show();
    });
    script.addEventListener('error', () => {
      script = undefined;
      status.textContent = labels.failed;
    });
    document.head.append(script);
  }

  /** Lower is better. Every word must occur, and one at least in the record itself and not just in its page's name. */
  function scoreOf({ key, body, context, rank }, words) {
    let best = Number.POSITIVE_INFINITY;
    for (const word of words) {
      const at = key.indexOf(word);
      if (at === 0) best = Math.min(best, key.length === word.length ? 0 : 1);
      else if (at > 0) best = Math.min(best, 2);
      else if (body.includes(word)) best = Math.min(best, 3);
      else if (!context.includes(word)) return undefined;
    }
    return Number.isFinite(best) ? best * 3 + rank : undefined;
  }

  function find(words) {
    const byScore = [];
    let total = 0;
    for (const record of records) {
      const score = scoreOf(record, words);
      if (score === undefined) continue;
      total += 1;
      byScore[score] ??= [];
      if (byScore[score].length < mostResults) byScore[score].push(record);
    }
    return { total, shown: byScore.flat().slice(0, mostResults) };
  }

  function element(tag, className, textContent) {
    return Object.assign(document.createElement(tag), { className, textContent });
  }

  function optionOf({ kind, name, layer, text, href, page, anchor }, index, words) {
    const option = element('a', '', '');
    Object.assign(option, { id: `result-${index}`, tabIndex: -1 });
    option.href = labels.root + (page ? `${page.href}#${anchor}` : href);
    option.setAttribute('role', 'option');
    const lines = text.split('\n');
    const line = lines.find((candidate) => words.some((word) => fold(candidate).includes(word))) ?? lines[0];
    const place = [layer, page?.name].filter(Boolean).join(' · ');
    option.append(element('span', 'tag', labels[kind]), element('b', '', name), element('span', 'place', place));
    if (line !== '') option.append(element('span', 'excerpt', line));
    return option;
  }

  function activate(index) {
    const options = [...listbox.children];
    input.removeAttribute('aria-activedescendant');
    if (options.length === 0) return;
    active = (index + options.length) % options.length;
    for (const option of options) option.setAttribute('aria-selected', option === options[active]);
    input.setAttribute('aria-activedescendant', options[active].id);
    options[active].scrollIntoView({ block: 'nearest' });
  }

  function setOpen(isOpen) {
    panel.hidden = !isOpen;
    input.setAttribute('aria-expanded', isOpen);
  }

  function show() {
    // Dots and brackets part words, so that a pasted [dbo].[Kunde].[Navn] finds the column.
    const words = fold(input.value)
      .split(/[\s.[\]"]+/)
      .filter(Boolean);
    setOpen(words.length > 0);
    if (records === undefined) {
      status.textContent = labels.loading;
      if (script === undefined) loadIndex();
      return;
    }
    const { total, shown } = find(words);
    listbox.replaceChildren(...shown.map((record, index) => optionOf(record, index, words)));
    listbox.hidden = total === 0;
    status.textContent =
      total === 0 ? labels.none : labels.count.replace('{shown}', shown.length).replace('{total}', total);
    activate(0);
  }

  const keys = new Map([
    ['ArrowDown', () => (panel.hidden ? show() : activate(active + 1))],
    ['ArrowUp', () => activate(active - 1)],
    ['Enter', () => (panel.hidden ? show() : listbox.children[active]?.click())],
    ['Escape', () => (panel.hidden ? input.blur() : setOpen(false))],
  ]);

  input.addEventListener('focus', show);
  input.addEventListener('input', show);
  input.addEventListener('blur', () => setOpen(false));
  input.addEventListener('keydown', (event) => {
    if (!keys.has(event.key) || event.isComposing) return;
    event.preventDefault();
    keys.get(event.key)();
  });
  // The box keeps the focus until the click has landed on a result.
  panel.addEventListener('mousedown', (event) => event.preventDefault());
  listbox.addEventListener('click', () => input.blur());
  document.addEventListener('keydown', (event) => {
    const isSlash = event.key === '/' && !event.target.closest('input, textarea');
    if (!isSlash && !(event.key === 'k' && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  box.hidden = false;
})();
