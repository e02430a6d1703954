// The print button. A phone offers to save the page from the same dialog.
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.matches("[data-print]")) print();
});
