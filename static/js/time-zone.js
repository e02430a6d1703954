// Tells the server this browser's time zone, in which the teacher and their students read dates.
(() => {
  const note = document.querySelector("[data-stored-zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!(note instanceof HTMLElement) || !zone || zone === note.dataset.storedZone) return;
  fetch(note.dataset.zoneUrl || "", { method: "POST", body: new URLSearchParams({ zone }), keepalive: true }).then(
    (response) => {
      // The dashboard is the first page after signing in, and has nothing typed on it to lose.
      if (response.status === 205 && location.pathname.endsWith("/teacher")) location.reload();
    },
    // The next page tries again.
    () => {},
  );
})();
