// The marking page: shows one student's work, and writes what the marker does into the notebook.
"use strict";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
const views = document.querySelectorAll("script.view");
const notebook = new Notebook(page);
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const students = /** @type {HTMLSelectElement} */ (byId("students"));

let index = Math.max(0, page.works.findIndex((it) => it.students[0] === notebook.stored.current));
/** @type {HTMLElement | undefined} The line that the keyboard is at. */
let cursor;
/** Where the comment that is being written belongs. */
let place = { file: "", line: "" };

const work = () => page.works[index];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children Text stays text.
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  return element("button", { className: "link", onclick: action }, label);
}

/** @param {...(Node | string)} children */
function row(...children) {
  return element("div", { className: "row" }, ...children);
}

function showStatus() {
  const done = page.works.map((it) => notebook.isDone(it));
  page.works.forEach((it, i) => {
    students.options[i].text = `${done[i] ? "✓" : "○"} ${it.label}`;
  });
  byId("left").textContent = `${done.filter((it) => !it).length} of ${done.length} left`;
  const isSaved = notebook.sheet() === notebook.stored.saved;
  const risk = notebook.isKept ? "" : ", and this browser keeps nothing";
  byId("unsaved").textContent = isSaved ? "Nothing unsaved" : "Not yet saved to a file" + risk;
  byId("unsaved").className = isSaved ? "quiet" : "none";
  byId("problems").textContent = notebook.problems(work()).join("\n");
}

/** @param {Task} task */
function markFields(task) {
  const own = notebook.rowsOf(work()).find((it) => it.task === task.id) ?? EMPTY_ROW;
  const graded = work().tasks[task.id];
  const isSignOff = task.points === 0;
  const points = isSignOff
    ? element("input", { type: "checkbox", checked: own.points === "yes" })
    : element("input", { type: "number", min: "0", max: String(task.points), step: "any", value: own.points });
  const reason = element("input", { className: "reason", value: own.reason, placeholder: "Reason, for the student" });
  points.ariaLabel = task.title;
  reason.ariaLabel = `Reason for ${task.title}`;
  points.oninput = reason.oninput = () => {
    const signed = points.checked ? "yes" : "";
    notebook.put(work(), { task: task.id, points: isSignOff ? signed : points.value, reason: reason.value.trim() });
    showStatus();
  };
  const earlier = graded.marked ? `The sheets that were handed back give ${graded.score}. ${graded.note}` : "";
  return [row(points, reason), element("div", { className: "quiet small" }, earlier)];
}

function showMarks() {
  const manual = page.tasks.filter((task) => task.manual).flatMap((task) => [
    element("div", {}, task.title, element("span", { className: "quiet" }, task.points > 0 ? ` of ${task.points}` : "")),
    ...markFields(task),
  ]);
  byId("manual").replaceChildren(...(manual.length > 0 ? manual : ["No task is marked by hand."]));

  const overridden = notebook.rowsOf(work()).map((it) => it.task);
  byId("automatic").replaceChildren(...page.tasks.filter((task) => !task.manual && task.points > 0).map((task) => {
    const { score } = work().tasks[task.id];
    const figure = element("b", { className: score < task.points ? "none" : "full" }, `${score} of ${task.points} `);
    return element("details", { open: overridden.includes(task.id) }, element("summary", {}, figure, task.title), ...markFields(task));
  }));
}

/** @param {Row} comment */
function describe(comment) {
  return comment.reason + (Number(comment.points) ? ` (${comment.points})` : "");
}

/**
 * @param {string} file
 * @param {string} line
 */
function findLine(file, line) {
  const code = [...byId("work").querySelectorAll(".code")].find((it) => it.getAttribute("data-file") === file);
  return code?.querySelector(`[data-line="${Number(line)}"]`);
}

function showGiven() {
  for (const note of byId("work").querySelectorAll(".comment")) note.remove();
  byId("given").replaceChildren();
  for (const given of notebook.rowsOf(work())) {
    const isStale = given.upload !== "" && given.upload !== work().upload;
    if (!Notebook.isComment(given) && !isStale) continue;
    if (!isStale) findLine(given.file, given.line)?.after(element("div", { className: "note comment" }, describe(given)));
    const where = [isStale && "earlier upload", given.line ? `${given.file}:${given.line}` : given.task].filter((it) => it && it !== "adjust");
    const entry = row(element("span", {}, element("code", { className: "quiet" }, where.join(", ")), " ", describe(given)));
    if (isStale && !given.line) entry.append(button("Still holds", () => change(() => notebook.put(work(), given))));
    entry.append(button("Remove", () => change(() => notebook.remove(work(), given))));
    byId("given").append(entry);
  }
}

/** Every comment so far, to give to this student too or to change its points. */
function showBank() {
  const comments = notebook.comments();
  byId("reasons").replaceChildren(...comments.map((it) => element("option", { value: it.reason })));
  byId("bank").replaceChildren(...comments.map(({ reason, cost, students: holders }) => {
    const points = element("input", { type: "number", step: "any", value: String(cost), title: "Points off, for everyone who has it" });
    points.oninput = () => {
      notebook.price(reason, Number(points.value));
      showGiven();
      showStatus();
    };
    const give = () => change(() => addComment({ reason, file: "", line: "" }, Number(points.value)));
    const count = element("span", { className: "quiet" }, ` × ${holders.size}`);
    return row(points, element("span", {}, reason, count), holders.has(work().students[0]) ? "✓" : button("Give", give));
  }));
}

/** @param {() => void} edit */
function change(edit) {
  edit();
  showMarks();
  showGiven();
  showBank();
  showStatus();
}

/**
 * @param {{reason: string, file: string, line: string}} comment
 * @param {number} cost
 */
function addComment(comment, cost) {
  notebook.put(work(), comment);
  notebook.price(comment.reason, cost);
}

/** @param {number} wanted */
function showWork(wanted) {
  if (wanted < 0 || wanted >= page.works.length) return;
  index = students.selectedIndex = wanted;
  cursor = undefined;
  const flags = work().flags.map((flag) => element("pre", {}, flag));
  // Parlor wrote this HTML, and has escaped all that is the student's.
  byId("work").innerHTML = views[index].textContent ?? "";
  if (flags.length > 0) byId("work").prepend(element("section", { className: "next" }, ...flags));
  scrollTo(0, 0);
  notebook.stored.current = work().students[0];
  if (!notebook.stored.seen.includes(notebook.stored.current)) notebook.stored.seen.push(notebook.stored.current);
  change(() => notebook.keep());
}

/** @param {HTMLElement | undefined} line */
function moveTo(line) {
  cursor = line;
  line?.setAttribute("tabindex", "-1");
  (line ?? byId("work")).focus({ preventScroll: true });
  line?.scrollIntoView({ block: "nearest" });
}

/** @param {number} steps */
function moveBy(steps) {
  const lines = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[open] [data-line]"))];
  const from = cursor ? lines.indexOf(cursor) : -1;
  moveTo(lines[Math.min(Math.max(from + steps, 0), lines.length - 1)]);
}

/** @param {HTMLElement} [line] */
function askForComment(line) {
  place = { file: line?.parentElement?.dataset.file ?? "", line: line?.dataset.line ?? "" };
  byId("place").textContent = line ? `${place.file}, line ${place.line}` : "The whole work";
  field("reason").value = field("cost").value = "";
  dialog.showModal();
}

function save() {
  const sheet = notebook.sheet();
  const href = URL.createObjectURL(new Blob(["\uFEFF" + sheet], { type: "text/csv" }));
  element("a", { href, download: page.marker + ".csv" }).click();
  notebook.stored.saved = sheet;
  notebook.keep();
  showStatus();
  const unsound = page.works.filter((it) => notebook.problems(it).length > 0).map((it) => it.label);
  if (unsound.length > 0) byId("problems").append(`\nSaved, but look again at: ${unsound.join("; ")}`);
}

/** @param {File} file */
function load(file) {
  const reader = new FileReader();
  reader.onload = () => {
    const text = String(reader.result);
    const rows = Sheet.read(Sheet.split(text));
    if (!rows) {
      byId("problems").textContent = `${file.name} was not loaded: it needs the columns student and reason.`;
    } else if (text.includes("\uFFFD")) {
      byId("problems").textContent = `${file.name} was not loaded. Save it as "CSV UTF-8".`;
    } else {
      change(() => notebook.load(rows));
    }
  };
  reader.readAsText(file);
}

function showNextUnmarked() {
  const left = page.works.flatMap((it, i) => (notebook.isDone(it) ? [] : [i]));
  showWork(left.find((i) => i > index) ?? left[0] ?? index);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  j: () => moveBy(1),
  k: () => moveBy(-1),
  J: () => moveBy(10),
  K: () => moveBy(-10),
  c: () => askForComment(cursor),
  g: () => askForComment(),
  m: () => /** @type {HTMLElement | null} */ (document.querySelector("#manual input, #automatic summary"))?.focus(),
  n: () => showWork(index + 1),
  p: () => showWork(index - 1),
  u: showNextUnmarked,
  s: save,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (dialog.open || event.altKey) return;
  if (event.key === "Escape") return moveTo(cursor);
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  const isShortcut = event.ctrlKey || event.metaKey ? event.key === "s" : !isTyping;
  const action = event.key === "Enter" && event.target === cursor ? KEYS.c : KEYS[event.key];
  if (!isShortcut || !action) return;
  event.preventDefault();
  action();
}

function start() {
  students.append(...page.works.map((it) => new Option(it.label)));
  students.onchange = () => showWork(students.selectedIndex);
  byId("previous").onclick = KEYS.p;
  byId("next").onclick = KEYS.n;
  byId("general").onclick = KEYS.g;
  byId("save").onclick = save;
  byId("cancel").onclick = () => dialog.close();
  byId("choose").onclick = () => field("load").click();
  field("load").onchange = () => {
    for (const file of field("load").files ?? []) load(file);
    field("load").value = "";
  };
  field("reason").oninput = () => {
    const known = notebook.comments().find((it) => it.reason === field("reason").value.trim());
    if (known) field("cost").value = String(known.cost);
  };
  byId("form").onsubmit = () => {
    change(() => addComment({ reason: field("reason").value.trim(), ...place }, Number(field("cost").value)));
  };
  byId("work").onclick = (event) => {
    const line = /** @type {HTMLElement} */ (event.target).closest("[data-line]");
    if (!(line instanceof HTMLElement) || !getSelection()?.isCollapsed) return;
    moveTo(line);
    askForComment(line);
  };
  addEventListener("keydown", onKey);
  addEventListener("storage", () => change(() => notebook.restore())); // The page is open twice.
  addEventListener("beforeunload", (event) => {
    if (!notebook.isKept && notebook.sheet() !== notebook.stored.saved) event.preventDefault();
  });
  showWork(index);
}

if (page.works.length > 0) {
  start();
} else {
  byId("left").textContent = "There is nobody for you to mark.";
}
