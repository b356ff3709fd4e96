// What scripts add to a page: sorting and filtering of lists, and opening the column that a link points to.
(() => {
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: 'base' });

  /** Both spellings of æ, ø and å meet, and case and accents go. The search uses it too. */
  window.hovedflowFold = (text) => {
    const lower = text.toLowerCase();
    if (!/[^\s!-~]/.test(lower)) return lower;
    const spelled = lower.normalize('NFC').replaceAll('æ', 'ae').replaceAll('ø', 'oe').replaceAll('å', 'aa');
    return /[^\s!-~]/.test(spelled) ? spelled.normalize('NFD').replace(/\p{M}/gu, '') : spelled;
  };

  function sortBy(table, header) {
    const direction = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const other of header.parentElement.cells) other.removeAttribute('aria-sort');
    header.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
    const body = table.tBodies[0];
    const rows = [...body.rows].map((row) => ({ row, key: row.cells[header.cellIndex].textContent }));
    rows.sort((a, b) => direction * collator.compare(a.key, b.key));
    // Emptied first, since taking rows out one at a time is quadratic.
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }

  function filterBy(list, query) {
    const words = window.hovedflowFold(query).split(/\s+/);
    const rows = [...list.querySelector('tbody').rows];
    for (const row of rows) {
      const text = window.hovedflowFold([...row.cells].map((cell) => cell.textContent).join(' '));
      row.hidden = !words.every((word) => text.includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    const count = list.dataset.count.replace('{shown}', shown).replace('{total}', rows.length);
    list.querySelector('[role=status]').textContent = query === '' ? '' : count;
  }

  for (const list of document.querySelectorAll('.list')) {
    const table = list.querySelector('table');
    for (const header of table.tHead.rows[0].cells) {
      const button = Object.assign(document.createElement('button'), {
        type: 'button',
        textContent: header.textContent,
      });
      button.addEventListener('click', () => sortBy(table, header));
      header.replaceChildren(button);
    }
    list.querySelector('input').addEventListener('input', (event) => filterBy(list, event.target.value));
    list.querySelector('.list-tools').hidden = false;
  }

  // Older browsers do not open a details element for a link into it.
  function revealTarget() {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const closed = target?.closest('details:not([open])');
    if (!closed) return;
    closed.open = true;
    target.scrollIntoView();
  }
  window.addEventListener('hashchange', revealTarget);
  revealTarget();

  // On a narrow screen a picture scrolls, and should start at the page's own box.
  for (const here of document.querySelectorAll('.picture .here')) {
    const picture = here.closest('.picture');
    const [box, frame] = [here.getBoundingClientRect(), picture.getBoundingClientRect()];
    picture.scrollLeft = box.left + box.width / 2 - frame.left - frame.width / 2;
  }
})();
