// The comments on the work that is on show, the list of all comments, and the dialog for one.
"use strict";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {{file: string, earlier?: Row, isCostTyped: boolean}} The comment that the dialog is for. */
let draft = { file: "", isCostTyped: false };
/** @type {{work: Submission, row: Row}[]} What was removed since the page was opened. */
const removed = [];

/**
 * @param {string} file
 * @param {string} line
 */
function findLine(file, line) {
  const code = [...byId("work").querySelectorAll(".code")].find((it) => it.getAttribute("data-file") === file);
  return code?.querySelector(`[data-line="${Number(line)}"]`);
}

/**
 * @param {Row} given
 * @param {boolean} isRepeat Its points have been shown at another line.
 */
function describe(given, isRepeat = false) {
  const points = isComment(given) ? 0 - notebook.costOf(given) : given.points;
  let words = given.marker === page.marker ? given.reason : `${given.reason} (by ${given.marker})`;
  if (given.holders) words += ` (only ${given.holders.map((it) => it.student).join(", ")})`;
  if (!points) return words;
  return isRepeat ? `${words} (counted once)` : `${words} (${isComment(given) && Number(points) > 0 ? "+" : ""}${points})`;
}

/**
 * @param {Row} given
 * @param {string} text
 */
function givenEntry(given, text) {
  const isStale = Notebook.isStale(work(), given);
  const where = given.line ? `${given.file}:${given.line}` : isComment(given) ? "" : given.task;
  const label = element("span", {}, element("code", { className: "quiet" }, where), " ", text);
  const entry = row(label);
  if (isStale) {
    const isUnseen = isComment(given) && notebook.costOf(given) === 0;
    const seen = isUnseen ? "The student does not see it." : `It counts, and the student sees it${given.line ? " without its line" : ""}.`;
    label.append(element("div", { className: "none small" }, `For an earlier upload. ${seen}`));
  }
  if (isStale && !given.line) entry.append(button("Still holds", () => change(() => notebook.put(work(), given))));
  if (isComment(given)) entry.append(button(isStale && given.line ? "Keep or move" : "Edit", () => askForComment(given.file, given.line, given)));
  entry.append(button("Remove", () => change(() => {
    notebook.remove(work(), given);
    removed.push({ work: work(), row: given });
  })));
  return entry;
}

// oxlint-disable-next-line no-unused-vars -- marking.js uses it.
function showGiven() {
  for (const note of byId("work").querySelectorAll(".comment")) note.remove();
  const entries = [];
  const priced = new Set();
  for (const given of notebook.rowsOf(work())) {
    const isStale = Notebook.isStale(work(), given);
    if (!isComment(given) && !isStale && given.task !== "total") continue;
    const text = describe(given, isComment(given) && priced.has(commentKey(given.reason)));
    priced.add(commentKey(given.reason));
    if (!isStale) findLine(given.file, given.line)?.after(element("div", { className: "note comment" }, text));
    entries.push(givenEntry(given, text));
  }
  const last = removed.findLast((it) => it.work === work());
  byId("given").replaceChildren(...entries);
  byId("removed").replaceChildren();
  if (!last) return;
  const undo = () => change(() => notebook.put(work(), removed.splice(removed.indexOf(last), 1)[0].row));
  byId("removed").append(row(element("span", { className: "quiet" }, `Removed: ${last.row.reason || last.row.task}`), button("Undo", undo)));
}

/**
 * @param {{reason: string, file: string, line: string}} comment
 * @param {number} cost
 * @param {Row} [earlier] The comment that it takes the place of.
 */
function giveComment(comment, cost, earlier) {
  notebook.put(work(), { ...comment, task: cost ? "adjust" : "", points: cost ? String(-cost) : "" }, earlier);
  notebook.price([work()], comment.reason, cost);
}

/** @param {number} cost */
const isPossibleCost = (cost) => Math.abs(cost) <= page.maxScore;

/** @param {KnownComment} comment */
function bankEntry({ reason, cost, isFixed, holders }) {
  const points = numberField(costText(cost), "Points off, for everyone here who has it");
  points.title = isFixed ? "These points can be changed only in comments.csv" : points.ariaLabel ?? "";
  points.readOnly = isFixed || holders.size === 0;
  const typed = () => (isPossibleCost(parseCost(points.value)) ? parseCost(points.value) : cost);
  points.oninput = () => {
    points.setCustomValidity(isPossibleCost(parseCost(points.value)) ? "" : "Not a number of points");
    if (points.validity.valid) notebook.price(holders, reason, typed());
    showGiven();
    showStatus();
  };
  const give = () => change(() => giveComment({ reason, file: "", line: "" }, typed()));
  const count = element("span", { className: "quiet" }, ` × ${holders.size}`);
  return row(points, element("span", {}, reason, count), holders.has(work()) ? "✓" : button("Give", give));
}

/** Every comment so far, to give to this student too or to change its points. */
// oxlint-disable-next-line no-unused-vars -- marking.js uses it.
function showBank() {
  const comments = notebook.comments();
  byId("reasons").replaceChildren(...comments.map((it) => element("option", { value: it.reason })));
  byId("bank").replaceChildren(...comments.map(bankEntry));
}

const knownComment = () => notebook.comments().find((it) => commentKey(it.reason) === commentKey(field("reason").value));

/** Offers a known comment's points, and says what is wrong with the dialog's fields. */
function checkDraft() {
  const known = knownComment();
  if (known?.isFixed || !draft.isCostTyped) field("cost").value = known ? costText(known.cost) : "";
  if (known?.isFixed) draft.isCostTyped = false;
  field("cost").readOnly = known?.isFixed ?? false;
  // So that what is typed there next takes the place of these points.
  if (document.activeElement !== field("cost")) field("cost").setSelectionRange(0, field("cost").value.length);
  const cost = parseCost(field("cost").value);
  const line = field("line").value.trim();
  field("reason").setCustomValidity(field("reason").value.trim() ? "" : "Write the comment.");
  field("cost").setCustomValidity(isPossibleCost(cost) ? "" : `Write 0 to ${page.maxScore}, such as 1.5.`);
  field("line").setCustomValidity(!line || (/^\d+$/.test(line) && findLine(draft.file, line)) ? "" : "This file has no such line. Leave it empty for the whole work.");
  const others = [...(known?.holders ?? [])].filter((it) => it !== work()).length;
  byId("choice").hidden = others === 0 || known?.cost === cost || !isPossibleCost(cost);
  byId("others").textContent = `Also for the ${others === 1 ? "other student who has" : `${others} others who have`} it, at ${costText(known?.cost ?? 0)} now`;
}

/**
 * @param {string} file Empty for the whole work.
 * @param {string} line
 * @param {Row} [earlier] The comment to edit.
 */
function askForComment(file, line, earlier) {
  draft = { file, earlier, isCostTyped: earlier !== undefined };
  byId("place").textContent = file ? `${file}, line ${line}` : "The whole work";
  byId("move").hidden = !earlier || !file;
  field("line").value = line;
  field("reason").value = earlier?.reason ?? "";
  field("cost").value = earlier ? costText(notebook.costOf(earlier)) : "";
  field("everyone").checked = false;
  checkDraft();
  dialog.showModal();
}

function closeDialog() {
  dialog.close();
  moveTo(cursor); // So that the next key is not typed into the closed dialog.
}

/** @param {Event} event */
function submitDraft(event) {
  event.preventDefault();
  closeDialog();
  const line = field("line").value.trim();
  const known = knownComment();
  const reason = draft.earlier || !known ? field("reason").value.trim() : known.reason;
  const cost = parseCost(field("cost").value);
  change(() => {
    giveComment({ reason, file: line ? draft.file : "", line: line && String(Number(line)) }, cost, draft.earlier);
    if (known && field("everyone").checked && !byId("choice").hidden) notebook.price(known.holders, reason, cost);
  });
}

field("reason").oninput = field("line").oninput = checkDraft;
field("cost").oninput = () => {
  draft.isCostTyped = true;
  checkDraft();
};
byId("form").onsubmit = submitDraft;
byId("cancel").onclick = closeDialog;
