// Searches and sorts the table of students. Only a page of rows is laid out until all are asked
// for, which is what lets a class of thousands open at once.
"use strict";

/**
 * What the reader has chosen. It is kept in the browser's history, so that Back finds it again.
 * @typedef {object} View
 * @property {string} search
 * @property {string} loss The task or failure whose students are shown, or "".
 * @property {number} column The one that is sorted by, or -1.
 * @property {number} sign 1 for rising, -1 for falling.
 * @property {boolean} all
 */

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const showAll = /** @type {HTMLElement} */ (document.getElementById("all"));
const chosen = /** @type {HTMLElement} */ (document.getElementById("chosen"));
const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));
const lossButtons = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-loss]"))];
const headings = [...table.rows[0].cells];
const rows = [...table.tBodies[0].rows];

/** @type {View} */
const view = history.state ?? { search: "", loss: "", column: -1, sign: 1, all: false };

/**
 * Without letter case and accents.
 * @param {string} text
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * The tasks whose id or title has this text.
 * @param {string} text
 */
function tasksCalled(text) {
  const tasks = lossButtons.filter(({ dataset }) => !dataset.loss?.startsWith("#"));
  const exact = tasks.filter(({ dataset }) => [dataset.loss, dataset.label].some((it) => plain(it ?? "") === text));
  const partial = tasks.filter(({ dataset }) => plain(`${dataset.loss} ${dataset.label}`).includes(text));
  return (exact.length > 0 ? exact : partial).map(({ dataset }) => dataset.loss ?? "");
}

/** @returns {(row: HTMLTableRowElement) => boolean} */
function matcher() {
  const text = plain(view.search).trim();
  const words = text.split(/[\s,]+/).filter(Boolean);
  const tasks = tasksCalled(text);
  return (row) => {
    const losses = row.dataset.losses?.split(" ") ?? [];
    if (view.loss && !losses.includes(view.loss)) return false;
    if (!text || tasks.some((task) => losses.includes(task))) return true;
    const cells = [...row.cells].slice(0, 4).map((cell) => cell.textContent);
    const own = plain([...cells, row.querySelector(".losses p")?.textContent].join(" "));
    return words.every((word) => own.includes(word) || losses.includes(word));
  };
}

function filter() {
  const pageSize = view.all ? Infinity : Number(table.dataset.page);
  const matches = matcher();
  let found = 0;
  for (const row of rows) {
    row.hidden = !matches(row);
    row.classList.toggle("more", !row.hidden && ++found > pageSize);
  }
  showAll.hidden = found <= pageSize;
  shown.textContent = `Showing ${Math.min(found, pageSize)} of ${found}`;
  chosen.hidden = !view.loss;
  chosen.textContent = `Lost points in: ${lossButtons.find((it) => it.dataset.loss === view.loss)?.dataset.label} ✕`;
}

function sort() {
  const collator = new Intl.Collator(undefined, { numeric: true });
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  headings[view.column].setAttribute("aria-sort", view.sign > 0 ? "ascending" : "descending");
  rows.sort((first, second) => {
    const [a, b] = [first.cells[view.column], second.cells[view.column]];
    if (a.dataset.rank) return view.sign * (Number(a.dataset.rank) - Number(b.dataset.rank));
    return view.sign * collator.compare(a.textContent ?? "", b.textContent ?? "");
  });
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...rows);
}

/** @param {Partial<View>} change */
function choose(change) {
  Object.assign(view, change);
  history.replaceState(view, "");
  if ("column" in change) sort();
  filter();
}

search.addEventListener("input", () => choose({ search: search.value }));
chosen.addEventListener("click", () => choose({ loss: "" }));
showAll.addEventListener("click", () => {
  choose({ all: true });
  search.focus();
});
headings.forEach((heading, column) => {
  heading.querySelector("button")?.addEventListener("click", () => {
    choose({ column, sign: view.column === column ? -view.sign : 1 });
  });
});
for (const button of lossButtons) {
  button.addEventListener("click", (event) => {
    event.preventDefault(); // It would open the failure that it stands in.
    search.value = "";
    choose({ loss: button.dataset.loss, search: "" });
    chosen.focus();
    document.getElementById("class")?.scrollIntoView();
  });
}
addEventListener("beforeprint", () => {
  for (const group of document.querySelectorAll(".look")) group.setAttribute("open", "");
});

search.value = view.search;
if (view.column >= 0) sort();
filter();
