// Filters the term's table.
"use strict";

const kRowsAtFirst = 100;

const table = /** @type {HTMLTableElement} */ (document.getElementById("term"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const behind = /** @type {HTMLInputElement} */ (document.getElementById("behind"));
const sections = /** @type {HTMLSelectElement | null} */ (document.getElementById("section"));
const showAll = /** @type {HTMLElement} */ (document.getElementById("all"));
const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));

/** @param {number} most */
function filterRows(most) {
  const words = search.value.toLowerCase().split(/\s+/);
  const rows = [...table.tBodies[0].rows];
  let count = 0;
  for (const row of rows) {
    const isInSection = !sections?.value || row.dataset.section === sections.value;
    const isNamed = words.every((word) => row.dataset.names?.toLowerCase().includes(word));
    const fits = isInSection && isNamed && (!behind.checked || "behind" in row.dataset);
    row.hidden = !fits || ++count > most;
  }
  table.classList.add("filtered");
  shown.textContent = `${Math.min(count, most)} of ${rows.length}`;
  showAll.hidden = count <= most;
}

for (const control of [search, behind, sections]) control?.addEventListener("input", () => filterRows(kRowsAtFirst));
showAll.onclick = () => filterRows(Infinity);
addEventListener("beforeprint", () => filterRows(Infinity));
filterRows(kRowsAtFirst);
