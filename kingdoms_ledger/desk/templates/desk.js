// Every page works without this script. It adds the Copy buttons, and moves the focus.
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const box = document.getElementById(target.dataset.copy);
  box.select();
  await navigator.clipboard.writeText(box.value);
  target.textContent = "Copied";
});
document.querySelector("[data-focus]")?.focus();
