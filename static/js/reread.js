// Reads a class list again as soon as the teacher says something new about it.
document.addEventListener("change", ({ target }) => {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  // Not through the button, which ignores presses for a moment after the page has loaded.
  if (isField && target.form && target.matches("[data-rereads]")) target.form.submit();
});
