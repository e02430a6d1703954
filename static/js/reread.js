// Reads a class list again as soon as the teacher says something new about it.
document.addEventListener("change", (event) => {
  const button = document.getElementById("reread");
  if (button && event.target instanceof Element && event.target.matches("[data-rereads]")) button.click();
});
