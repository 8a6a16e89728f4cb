// The page reads whole without this. It adds the slider, and builds no markup from text.
"use strict";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

function wireSlider(slider) {
  const { titles, sheets, readings } = JSON.parse(one("#months").textContent);
  const pool = [...one("#pool").content.children];
  const first = Number(slider.min);
  const steps = titles.length - 1;
  const told = all("#history article");

  function show() {
    const month = slider.valueAsNumber;
    const index = month - first;
    slider.setAttribute("aria-valuetext", titles[index]);
    one("#blocks").replaceChildren(...sheets[index].map((block) => pool[block].cloneNode(true)));
    for (const title of all("[data-title]")) title.textContent = titles[index];
    all("[data-reading]").forEach((reading, n) => (reading.textContent = readings[n][index]));
    for (const cursor of all(".cursor")) cursor.setAttribute("d", `M${(100 * index) / steps} 0V100`);
    // A map is kept only for each month in which it changed.
    const map = all("[data-map]").findLast(({ dataset }) => Number(dataset.map) <= month);
    if (map) showMap(map);
    // A month with nothing to tell has no article, so the link goes to the one before.
    const article = told.findLast(({ id }) => Number(id.replace("month-", "")) <= month);
    one("#read").hash = article?.id ?? "history";
  }

  // Someone who is down among the months is taken to the one that they chose.
  function follow() {
    const reading = (one("#map") ?? one(".state")).getBoundingClientRect().bottom < innerHeight / 4;
    const mapTop = () => one("#map")?.getBoundingClientRect().top;
    const before = mapTop();
    show();
    if (reading) unfold(one("#read").hash);
    // The sheet above the map changes its height, which must not move a map that is being watched.
    else if (before < innerHeight / 2) scrollBy({ top: mapTop() - before, behavior: "instant" });
  }

  function moveTo(month) {
    slider.value = month;
    follow();
  }

  slider.addEventListener("input", follow);
  for (const link of all("[data-month]")) {
    link.addEventListener("click", () => {
      slider.value = link.dataset.month;
      show();
    });
  }
  for (const button of all("[data-step]")) {
    button.addEventListener("click", () => moveTo(slider.valueAsNumber + Number(button.dataset.step)));
  }
  for (const chart of all(".plot")) {
    chart.addEventListener("click", ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      moveTo(first + Math.round((steps * (clientX - left)) / width));
    });
  }
  one("#dial").hidden = false;
  show();
}

function showMap(template) {
  const { scrollLeft } = one(".map");
  one("#drawn").replaceChildren(template.content.cloneNode(true));
  one(".map").scrollLeft = scrollLeft;
}

function wireFocus(select) {
  select.addEventListener("change", () => {
    for (const line of all("[data-nation]")) {
      line.classList.toggle("faded", select.value !== "" && line.dataset.nation !== select.value);
    }
  });
  one("#focus").hidden = false;
}

// Not every browser opens a closed chapter or month for a link into it.
function unfold(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.matches("#history article")) target.firstElementChild.open = true;
  for (let outer = target; outer; outer = outer.parentElement) {
    if (outer.matches("details")) outer.open = true;
  }
  target.scrollIntoView();
}

// On a phone a year is some thirty screens long, so only the latest months start open.
if (matchMedia("(max-width: 40rem)").matches) {
  for (const month of all("#history article > details").slice(0, -2)) month.open = false;
}
if (one("#month")) wireSlider(one("#month"));
if (one("#focus")) wireFocus(one("#focus select"));
unfold(location.hash);
addEventListener("hashchange", () => unfold(location.hash));
// A link to where the address already points changes no hash.
addEventListener("click", ({ target }) => unfold(target.closest("a")?.getAttribute("href") ?? ""));
addEventListener("beforeprint", () => all("details").forEach((details) => (details.open = true)));
