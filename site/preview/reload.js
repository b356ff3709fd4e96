// Added to each page by `hovedflow serve`. The server sends its version on connecting, and again after each save.
(() => {
  const { events, version } = document.currentScript.dataset;
  let source;

  // A browser allows six connections to a server, so hidden tabs give theirs up, and catch up when they are shown.
  function listen() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(events);
    source.addEventListener('message', ({ data }) => {
      if (data !== version) location.reload();
    });
  }
  document.addEventListener('visibilitychange', listen);
  listen();
})();
