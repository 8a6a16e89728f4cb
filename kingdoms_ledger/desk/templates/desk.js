// Every page works without this script. It adds the Copy buttons, Today's keys and clicks on the
// map, and moves the focus.
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const box = document.getElementById(target.dataset.copy);
  box.select();
  await navigator.clipboard.writeText(box.value);
  target.textContent = "Copied";
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey && key === "Enter" && target.matches("textarea")) target.form?.requestSubmit();
  // A key that is held down must not answer one request after another.
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (target.matches("input, select, textarea")) return;
  const cards = [...document.querySelectorAll("article.message")];
  const card = target.closest("article.message");
  const step = { j: 1, k: -1 }[key];
  const button = card?.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (step) cards[cards.indexOf(card) + step]?.focus();
  if (button) {
    event.preventDefault();
    button.click();
    button.closest("details[open]")?.querySelector("textarea").focus();
  }
});

// While a place is chosen, a click on the map puts it there.
document.querySelector("#placing ~ .map .markers")?.addEventListener("click", (event) => {
  const form = document.getElementById("placing");
  if (!form.elements.place.value || !event.detail) return; // a key's click has no position
  event.preventDefault();
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const percent = (share) => (100 * Math.min(Math.max(share, 0), 1)).toFixed(1);
  form.elements.x.value = percent((event.clientX - left) / width);
  form.elements.y.value = percent((event.clientY - top) / height);
  form.requestSubmit();
});

document.querySelector("[data-focus]")?.focus();
