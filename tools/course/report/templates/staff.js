// Leads back to the view of the class that the reader came from, and prints the failures.
"use strict";

/** The class page puts its view in this page's address; see index.js. */
function followView() {
  const given = new URLSearchParams(location.hash.slice(1));
  const home = /** @type {HTMLAnchorElement} */ (document.getElementById("class"));
  const back = new URLSearchParams(given);
  back.delete("prev");
  back.delete("next");
  if (!given.has("top")) back.set("at", document.querySelector("nav")?.dataset.id ?? "");
  home.hash = back.toString();
  if (!given.has("at")) return;

  // Only the class page knows the order, so the way to a neighbour leads through it.
  for (const [relation, step] of Object.entries({ prev: -1, next: 1 })) {
    const link = /** @type {HTMLAnchorElement} */ (document.querySelector(`[rel=${relation}]`));
    const name = given.get(relation);
    link.hidden = !name;
    link.textContent = step < 0 ? `← ${name}` : `${name} →`;
    link.href = `${home.href}&step=${step}`;
  }
}

/** Opens each task that has a failure, and the first failure of each. Returns what it opened. */
function openFailures() {
  const messages = new Set();
  const wanted = [];
  for (const task of document.querySelectorAll(".tests > details:has([data-state=none])")) {
    wanted.push(task);
    const first = task.querySelector("details[data-state=none]");
    const message = first?.querySelector("pre")?.textContent;
    if (first && !messages.has(message)) wanted.push(first);
    messages.add(message);
  }
  const closed = wanted.filter((it) => !it.hasAttribute("open"));
  for (const details of closed) details.setAttribute("open", "");
  return closed;
}

addEventListener("beforeprint", () => {
  const opened = openFailures();
  addEventListener("afterprint", () => opened.forEach((it) => it.removeAttribute("open")), { once: true });
});
followView();
