// Searches and sorts the table of students. Only a page of rows is laid out until all are asked
// for, which is what lets a class of thousands open at once.
"use strict";
const table = document.getElementById("students");
const search = document.getElementById("search");
const showAll = document.getElementById("all");
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(undefined, { numeric: true });
let pageSize = Number(table.dataset.page);

// Without letter case and accents.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matches(row, words) {
  if (words.length === 0) return true;
  row.searchText ??= plain([...row.cells].map((cell) => cell.dataset.search ?? cell.textContent).join(" "));
  return words.every((word) => row.searchText.includes(word));
}

function filter() {
  const words = plain(search.value).split(/[\s,]+/).filter(Boolean);
  let found = 0;
  for (const row of rows) {
    row.hidden = !matches(row, words);
    row.classList.toggle("more", !row.hidden && ++found > pageSize);
  }
  showAll.hidden = found <= pageSize;
  document.getElementById("shown").textContent = `Showing ${Math.min(found, pageSize)} of ${rows.length}` +
    (words.length > 0 ? `; ${found} found` : "");
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keys = new Map(rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return [row, "rank" in cell.dataset ? Number(cell.dataset.rank) : cell.textContent];
  }));
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  rows.sort((a, b) => sign * compare(keys.get(a), keys.get(b)));
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...rows);
  filter();
}

search.addEventListener("input", filter);
showAll.addEventListener("click", () => {
  pageSize = Infinity;
  filter();
  search.focus();
});
for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
addEventListener("beforeprint", () => document.getElementById("others")?.setAttribute("open", ""));
filter();
