// The marking page: shows one student's work, and writes what the marker does into the notebook.
"use strict";

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
const views = document.querySelectorAll("script.view");
const notebook = new Notebook(page);
const { log } = notebook;
const students = /** @type {HTMLSelectElement} */ (byId("students"));

let index = Math.max(0, page.works.findIndex((it) => it.members[0].key === log.stored.current));
/** @type {HTMLElement | undefined} The line that the keyboard is at. */
let cursor;

const work = () => page.works[index];

function showStatus() {
  const done = page.works.map((it) => notebook.isDone(it));
  page.works.forEach((it, i) => {
    students.options[i].text = `${done[i] ? "✓" : "○"} ${it.label}`;
  });
  byId("left").textContent = `${done.filter((it) => !it).length} of ${done.length} left`;
  byId("total").textContent = `Total: ${notebook.total(work())} of ${page.maxScore}`;
  const isSaved = !log.hasUnsaved();
  const risk = log.isKept ? "" : ", and this browser keeps nothing";
  byId("unsaved").textContent = isSaved ? "Nothing unsaved" : "Not yet saved to a file" + risk;
  byId("unsaved").className = isSaved ? "quiet" : "none";
  const slips = [...document.querySelectorAll("aside input")].map((it) => /** @type {HTMLInputElement} */ (it).validationMessage);
  byId("problems").textContent = [...notebook.problems(work()), ...slips.filter(Boolean)].join("\n");
}

/**
 * What is typed counts only while it is a possible mark, so a slip leaves the task unmarked.
 * @param {Task} task
 * @param {HTMLInputElement} points
 * @param {HTMLInputElement} reason
 */
function takeMark(task, points, reason) {
  const words = reason.value.trim();
  let mark = points.checked ? "yes" : "";
  if (points.type !== "checkbox") {
    const number = parsePoints(points.value);
    const isPossible = number <= task.points;
    points.setCustomValidity(isPossible || !points.value.trim() ? "" : `${task.title} takes 0 to ${task.points} points.`);
    reason.setCustomValidity(isPossible && !task.manual && !words ? `To override ${task.title}, give a reason.` : "");
    if (isPossible && (task.manual || words)) mark = String(number);
  }
  const isUnsettled = !mark && notebook.marksFor(work(), task.id).length > 1;
  if (!isUnsettled) notebook.put(work(), { task: task.id, points: mark, reason: words });
  showGiven();
  showStatus();
}

/** @param {Task} task */
function markFields(task) {
  const marks = notebook.marksFor(work(), task.id);
  const own = marks[0] ?? notebook.rowsOf(work()).find((it) => it.task === task.id) ?? EMPTY_ROW;
  const value = marks.length > 1 ? "" : own.points;
  const points = task.points === 0
    ? element("input", { type: "checkbox", checked: value !== "", ariaLabel: task.title })
    : numberField(value, task.title);
  const reason = element("input", { className: "reason", value: own.reason, placeholder: "Reason, for the student" });
  reason.ariaLabel = `Reason for ${task.title}`;
  points.oninput = reason.oninput = () => takeMark(task, points, reason);
  const by = own.marker && own.marker !== page.marker ? `Given by ${own.marker}` : "";
  return [row(points, reason), element("div", { className: "quiet small" }, by)];
}

function showMarks() {
  const manual = page.tasks.filter((task) => task.manual).flatMap((task) => [
    element("div", {}, task.title, element("span", { className: "quiet" }, task.points > 0 ? ` of ${task.points}` : "")),
    ...markFields(task),
  ]);
  byId("manual").replaceChildren(...(manual.length > 0 ? manual : ["No task is marked by hand."]));

  const overridden = notebook.rowsOf(work()).map((it) => it.task);
  byId("automatic").replaceChildren(...page.tasks.filter((task) => !task.manual && task.points > 0).map((task) => {
    const score = work().tested[task.id];
    const figure = element("b", { className: score < task.points ? "none" : "full" }, `${score} of ${task.points} `);
    return element("details", { open: overridden.includes(task.id) }, element("summary", {}, figure, task.title), ...markFields(task));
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

/** @param {number} wanted */
function showWork(wanted) {
  if (wanted < 0 || wanted >= page.works.length) return;
  index = students.selectedIndex = wanted;
  cursor = undefined;
  const flags = work().flags.map((flag) => element("pre", {}, flag));
  // Parlor wrote this HTML, and has escaped all that is the student's.
  byId("work").innerHTML = views[index].textContent ?? "";
  if (flags.length > 0) byId("work").prepend(element("section", { className: "next" }, ...flags));
  showQuestions(work());
  scrollTo(0, 0);
  log.stored.current = work().members[0].key;
  if (!log.stored.seen.includes(log.stored.current)) log.stored.seen.push(log.stored.current);
  change(() => log.keep());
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
function commentOn(line) {
  askForComment(line?.parentElement?.dataset.file ?? "", line?.dataset.line ?? "");
}

function save() {
  const href = URL.createObjectURL(new Blob(["\uFEFF" + log.save()], { type: "text/csv" }));
  element("a", { href, download: page.marker + ".csv" }).click();
  showStatus();
  const unsound = page.works.filter((it) => notebook.problems(it).length > 0).map((it) => it.label);
  if (unsound.length > 0) byId("problems").append(`\nSaved, but look again at: ${unsound.join("; ")}`);
}

/**
 * As the page would have written it: a sheet may name a task by its title, and give a percentage or
 * a word. Nothing if `parlor report` would refuse it.
 * @param {Row} loaded
 * @returns {Row | undefined}
 */
function tidied(loaded) {
  const name = loaded.task.toLowerCase();
  const task = page.tasks.find((it) => [it.id, it.title].some((text) => text.toLowerCase() === name));
  const full = task?.points ?? page.maxScore;
  const word = loaded.points.toLowerCase();
  if (word === "" || (task?.manual && word === "no")) return { ...loaded, task: task?.id ?? "", points: "" };
  if (task?.manual && word === "yes") return { ...loaded, task: task.id, points: full ? String(full) : "yes" };
  const points = word.endsWith("%") ? Math.round(Number(word.slice(0, -1)) * full) / 100 : Number(word);
  const isKnown = task || name === "adjust" || name === "total";
  const isPossible = points >= (name === "adjust" ? -full : 0) && (points <= full || name === "total");
  if (!isKnown || !isPossible || (!loaded.reason && !task?.manual)) return undefined;
  return { ...loaded, task: task?.id ?? name, points: String(points) };
}

/**
 * @param {string} name
 * @param {Row[]} rows
 */
function takeSheet(name, rows) {
  const sound = rows.map(tidied).filter((row) => row !== undefined);
  const { strangers, outdated } = log.load(sound);
  change(() => {});
  const left = [
    [rows.length - sound.length, "with a task or points that are not possible"],
    [strangers, "about students who are not on this page"],
    [outdated, "for which the page has something newer"],
  ].filter(([count]) => count).map(([count, why]) => `${why} (${count})`);
  if (left.length > 0) byId("problems").append(`\nNot taken from ${name}: rows ${left.join("; ")}.`);
}

/** @param {File} file */
function load(file) {
  const reader = new FileReader();
  reader.onload = () => {
    const text = String(reader.result);
    const table = Sheet.split(text);
    const rows = table && Sheet.read(table);
    if (!table) {
      byId("problems").textContent = `${file.name} was not loaded: a cell starts with a quote mark but does not end with one.`;
    } else if (!rows) {
      byId("problems").textContent = `${file.name} was not loaded: it needs the columns student and reason.`;
    } else if (text.includes("\uFFFD")) {
      byId("problems").textContent = `${file.name} was not loaded. Save it as "CSV UTF-8".`;
    } else {
      takeSheet(file.name, rows);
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
  c: () => commentOn(cursor),
  g: () => commentOn(),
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
  byId("choose").onclick = () => field("load").click();
  field("load").onchange = () => {
    for (const file of field("load").files ?? []) load(file);
    field("load").value = "";
  };
  byId("work").onclick = (event) => {
    const line = /** @type {HTMLElement} */ (event.target).closest("[data-line]");
    if (!(line instanceof HTMLElement) || !getSelection()?.isCollapsed) return;
    moveTo(line);
    commentOn(line);
  };
  addEventListener("keydown", onKey);
  addEventListener("storage", () => { // The page is open twice.
    const contents = () => JSON.stringify([...log.byKey.values()].flat().map(contentOf).sort());
    const before = contents();
    log.restore();
    // Drawing the fields again would take away the one that is being typed in.
    if (contents() !== before) change(() => {});
  });
  addEventListener("beforeunload", (event) => {
    if (!log.isKept && log.hasUnsaved()) event.preventDefault();
  });
  showWork(index);
}

if (page.works.length > 0) {
  start();
} else {
  byId("left").textContent = "There is nobody for you to mark.";
}
