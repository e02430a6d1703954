// The button that copies a link. Plain http has no clipboard API, so it copies a selection.
document.addEventListener("click", (event) => {
  const button = event.target;
  if (!(button instanceof HTMLElement) || !button.dataset.copies) return;
  const link = document.getElementById(button.dataset.copies);
  const selection = getSelection();
  if (!link || !selection) return;
  selection.selectAllChildren(link);
  if (document.execCommand("copy")) button.textContent = button.dataset.copied || "";
});
