// The questions about a student's code. The screen may be shared, so an answer waits to be asked for.
// oxlint-disable no-unused-vars -- marking.js uses it.
"use strict";

/** @param {Question} question */
function lightLineOf(question) {
  for (const line of document.querySelectorAll(".asked")) line.classList.remove("asked");
  const file = [...document.querySelectorAll(".code")].find((it) => /** @type {HTMLElement} */ (it).dataset.file === question.file);
  const line = file?.querySelector(`[data-line="${question.line}"]`);
  line?.closest("details")?.setAttribute("open", "");
  line?.classList.add("asked");
  line?.scrollIntoView({ block: "center" });
}

/** @param {Question} question */
function questionItem(question) {
  const answer = element("pre", {});
  const reveal = button("Show the answer", () => {
    answer.textContent = answer.textContent ? "" : question.answer;
    reveal.textContent = answer.textContent ? "Hide the answer" : "Show the answer";
    lightLineOf(question);
  });
  // To locate something is to find the line.
  const light = question.kind === "locate" ? "" : button(`Line ${question.line}`, () => lightLineOf(question));
  return element("li", {}, element("div", {}, ...question.text.split("`").map((it, i) => (i % 2 ? element("code", {}, it) : it))), row(light, reveal), answer);
}

/** @param {Submission} shown */
function showQuestions(shown) {
  byId("asking").hidden = shown.questions.length === 0 && !shown.questionsNote;
  byId("questions").replaceChildren(...shown.questions.map(questionItem));
  byId("few").textContent = shown.questionsNote;
}
