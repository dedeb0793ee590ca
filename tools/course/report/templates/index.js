// Searches and sorts the table of students. Only a page of rows is laid out until all are asked
// for, which is what lets a class of thousands open at once.
"use strict";

/**
 * What the reader has chosen. It is kept in the address, which a staff page is given too, so that
 * both Back and the links of that page find it again.
 * @typedef {object} View
 * @property {string} search
 * @property {string} loss The task or failure whose students are shown, or "".
 * @property {string} column The number of the one that is sorted by, or "".
 * @property {string} falling "1" or "", as `all` is.
 * @property {string} all
 */

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const showAll = /** @type {HTMLElement} */ (document.getElementById("all"));
const chosen = /** @type {HTMLElement} */ (document.getElementById("chosen"));
const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));
const lossButtons = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-loss]"))];
const taskButtons = lossButtons.filter(({ dataset }) => dataset.points);
const headings = [...table.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const TASK_COLUMN = 4;

// Beside the view, the address may have the student that was opened (`at`), how far down the page
// was (`top`), and a `step` from that student to the next or the previous.
const address = new URLSearchParams(location.hash.slice(1));
/** @type {View} */
const view = {
  search: address.get("search") ?? "",
  loss: address.get("loss") ?? "",
  column: address.get("column") ?? "",
  falling: address.get("falling") ?? "",
  all: address.get("all") ?? "",
};

/** @param {Record<string, string | undefined>} more */
function hashWith(more) {
  const entries = Object.entries({ ...view, ...more }).filter(([, value]) => value);
  return `#${new URLSearchParams(/** @type {string[][]} */ (entries))}`;
}

/**
 * Without letter case and accents.
 * @param {string} text
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {string} text */
function wordsOf(text) {
  return plain(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * Whether each of `words` begins a word of the text. A number or a letter must be all of one, so
 * that team 1 is not team 12.
 * @param {string} text
 * @param {string[]} words
 */
function hasWords(text, words) {
  const own = wordsOf(text);
  return words.every((word) => (/^(\d+|.)$/.test(word) ? own.includes(word) : own.some((it) => it.startsWith(word))));
}

/** @param {HTMLTableRowElement} row */
function lossesOf(row) {
  return row.dataset.losses?.split(" ") ?? [];
}

/**
 * The rows that the search finds. The first way of reading it that finds anybody holds, so "ada" is
 * Ada, and not all who lost points in "Readable code".
 */
function searched() {
  const words = wordsOf(view.search);
  if (words.length === 0) return rows;
  const tasks = taskButtons.filter(({ dataset }) => hasWords(`${dataset.loss} ${dataset.label}`, words));
  /** @type {((row: HTMLTableRowElement) => boolean)[]} */
  const readings = [
    (row) => hasWords(row.dataset.names ?? "", words),
    (row) => tasks.some(({ dataset }) => lossesOf(row).includes(dataset.loss ?? "")),
    (row) => {
      const parts = [...[...row.cells].slice(0, TASK_COLUMN), row.querySelector(".losses p")];
      return hasWords(parts.map((it) => it?.textContent).join(" "), words);
    },
    (row) => words.every((word) => plain(row.dataset.names ?? "").includes(word)),
  ];
  for (const reading of readings) {
    const found = rows.filter(reading);
    if (found.length > 0) return found;
  }
  return [];
}

/** Fills the column of the chosen task. */
function showTask() {
  const index = taskButtons.findIndex(({ dataset }) => dataset.loss === view.loss);
  table.classList.toggle("by-task", index >= 0);
  if (index < 0) return;
  const { label, points } = taskButtons[index].dataset;
  /** @type {HTMLElement} */ (document.getElementById("task")).textContent = label ?? "";
  for (const row of rows) {
    const score = row.dataset.scores?.split(" ")[index];
    row.cells[TASK_COLUMN].textContent = score ? `${score} of ${points}` : "not marked";
    row.cells[TASK_COLUMN].dataset.rank = score || "-1";
  }
}

function sort() {
  const column = Number(view.column);
  if (!view.column || !headings[column]) return;
  const sign = view.falling ? -1 : 1;
  const collator = new Intl.Collator(undefined, { numeric: true });
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", view.falling ? "descending" : "ascending");
  rows.sort((first, second) => {
    const [a, b] = [first.cells[column], second.cells[column]];
    const order = a.dataset.rank
      ? Number(a.dataset.rank) - Number(b.dataset.rank)
      : collator.compare(a.textContent ?? "", b.textContent ?? "");
    // Ties go by id and not by earlier clicks, so that the address alone gives the same order.
    return sign * order || collator.compare(first.dataset.id ?? "", second.dataset.id ?? "");
  });
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...rows);
}

function filter() {
  const pageSize = view.all ? Infinity : Number(table.dataset.page);
  const matching = new Set(searched());
  let found = 0;
  for (const row of rows) {
    row.hidden = !matching.has(row) || (view.loss !== "" && !lossesOf(row).includes(view.loss));
    row.classList.toggle("more", !row.hidden && ++found > pageSize);
  }
  showAll.hidden = found <= pageSize;
  shown.textContent = `Showing ${Math.min(found, pageSize)} of ${found}`;
  const loss = `Lost points in: ${lossButtons.find((it) => it.dataset.loss === view.loss)?.dataset.label}`;
  chosen.hidden = !view.loss;
  chosen.textContent = `${loss} ✕`;

  // On paper the controls are gone, so this says that it is not the whole class.
  const filters = [view.loss && loss, view.search && `Search: ${view.search}`].filter(Boolean);
  document.querySelector("main")?.classList.toggle("filtered", filters.length > 0);
  /** @type {HTMLElement} */ (document.getElementById("filter")).textContent =
    [`Only ${found} of ${rows.length} students`, ...filters].join(" · ");
}

/** @param {Partial<View>} change */
function choose(change) {
  Object.assign(view, change);
  history.replaceState(null, "", hashWith({}));
  if ("loss" in change) showTask();
  if ("loss" in change || "column" in change) sort();
  filter();
}

/** @param {HTMLTableRowElement} row */
function staffLinkOf(row) {
  return /** @type {HTMLAnchorElement} */ (row.querySelector("a"));
}

/**
 * The address of a row's staff page, with the view and the names of the row's neighbours in it.
 * @param {HTMLTableRowElement} row
 * @param {string} top
 */
function staffAddress(row, top) {
  const listed = rows.filter((it) => !it.hidden);
  const [prev, next] = [-1, 1].map((step) => listed[listed.indexOf(row) + step]?.querySelector("a")?.text);
  return staffLinkOf(row).href.split("#")[0] + hashWith({ at: row.dataset.id, top, prev, next });
}

/**
 * Notes the reader's place, just before a link to a student is followed.
 * @param {Event} event
 */
function leave({ target }) {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!link || !/\/(staff|feedback)\.html$/.test(link.pathname)) return;
  const row = link.closest("tr");
  const top = String(Math.round(scrollY));
  history.replaceState(null, "", hashWith({ at: row?.dataset.id, top }));
  if (!row) link.hash = hashWith({ top });
  else if (link === staffLinkOf(row)) link.href = staffAddress(row, top);
}

/** Goes back to the reader's place, or on to the neighbour that a staff page asks for. */
function comeBack() {
  const listed = rows.filter((row) => !row.hidden);
  const index = listed.findIndex((row) => row.dataset.id === address.get("at"));
  const neighbour = index >= 0 && address.has("step") && listed[index + Number(address.get("step"))];
  if (neighbour) return location.replace(staffAddress(neighbour, address.get("top") ?? ""));
  if (listed[index]?.classList.contains("more")) choose({ all: "1" });
  if (address.has("top")) scrollTo(0, Number(address.get("top")));
  if (index >= 0) staffLinkOf(listed[index]).focus();
}

search.addEventListener("input", () => choose({ search: search.value }));
chosen.addEventListener("click", () => choose({ loss: "" }));
showAll.addEventListener("click", () => {
  choose({ all: "1" });
  search.focus();
});
headings.forEach((heading, column) => {
  heading.querySelector("button")?.addEventListener("click", () => {
    choose({ column: String(column), falling: view.column === String(column) && !view.falling ? "1" : "" });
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
document.getElementById("down")?.addEventListener("click", (event) => {
  event.preventDefault(); // It would take the view out of the address.
  document.getElementById("class")?.scrollIntoView();
  search.focus();
});
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, leave);
addEventListener("beforeprint", () => {
  for (const group of document.querySelectorAll(".look")) group.setAttribute("open", "");
});

search.value = view.search;
showTask();
sort();
filter();
comeBack();
