// All that a marker has written. It is kept in the browser at every change.
"use strict";

/** @typedef {{id: string, title: string, points: number, manual: boolean}} Task */
/** @typedef {{score: number, marked: boolean, note: string}} Graded */
/** @typedef {{label: string, students: string[], upload: string, flags: string[], tasks: Record<string, Graded>}} Work */
/** @typedef {{key: string, marker: string, maxScore: number, sheet: string[][], tasks: Task[], works: Work[]}} PageData */

/**
 * @typedef {object} Stored
 * @property {Row[]} rows
 * @property {string} saved The sheet as it was last saved or loaded.
 * @property {string} taken The sheet that came with the page, once it has been taken in.
 * @property {string[]} seen Students, for an exercise that has no manual task.
 * @property {string} current The student on show.
 */

// oxlint-disable-next-line no-unused-vars -- marking.js uses it.
class Notebook {
  /** @param {PageData} page */
  constructor(page) {
    this.page = page;
    this.isKept = true;
    /** @type {Stored} */
    this.stored = { rows: [], saved: Sheet.write([]), taken: "", seen: [], current: "" };
    this.restore();
    this.takeIn(Sheet.read(page.sheet) ?? []);
  }

  restore() {
    try {
      Object.assign(this.stored, JSON.parse(localStorage.getItem(this.page.key) ?? "{}"));
    } catch {
      this.isKept = false;
    }
  }

  keep() {
    try {
      localStorage.setItem(this.page.key, JSON.stringify(this.stored));
    } catch {
      this.isKept = false;
    }
  }

  /**
   * What was handed back before the page was made. The browser's own rows for a student are newer.
   * @param {Row[]} rows
   */
  takeIn(rows) {
    const sheet = Sheet.write(rows);
    if (rows.length === 0 || sheet === this.stored.taken) return;
    const known = new Set(this.stored.rows.map((row) => row.student));
    this.stored.rows.push(...rows.filter((row) => !known.has(row.student)));
    this.stored.taken = sheet;
    if (this.sheet() === sheet) this.stored.saved = sheet;
    this.keep();
  }

  /**
   * The rows of a file take the place of those for the same students.
   * @param {Row[]} rows
   */
  load(rows) {
    const named = new Set(rows.map((row) => row.student));
    this.stored.rows = [...this.stored.rows.filter((row) => !named.has(row.student)), ...rows];
    this.stored.saved = Sheet.write(rows);
    this.keep();
  }

  sheet() {
    return Sheet.write(this.stored.rows);
  }

  /**
   * Each once, though every member of a group has a copy.
   * @param {Work} work
   */
  rowsOf(work) {
    const own = this.stored.rows.filter((row) => work.students.includes(row.student));
    return [...new Map(own.map((row) => [Notebook.identity(row), row])).values()];
  }

  /**
   * A task has one row; a comment has one for each place.
   * @param {Partial<Row>} row
   */
  static identity(row) {
    return Notebook.isComment(row) ? JSON.stringify([row.reason, row.file ?? "", row.line ?? ""]) : row.task;
  }

  /** @param {Partial<Row>} row */
  static isComment(row) {
    return !row.task || row.task === "adjust";
  }

  /**
   * @param {Work} work
   * @param {Partial<Row>} row
   */
  remove(work, row) {
    const isIt = (/** @type {Row} */ it) => work.students.includes(it.student) && Notebook.identity(it) === Notebook.identity(row);
    this.stored.rows = this.stored.rows.filter((it) => !isIt(it));
    this.keep();
  }

  /**
   * @param {Work} work
   * @param {Partial<Row>} row
   */
  put(work, row) {
    this.remove(work, row);
    if (!row.points && !row.reason) return;
    for (const student of work.students) this.stored.rows.push({ ...EMPTY_ROW, ...row, student, upload: work.upload });
    this.keep();
  }

  /**
   * Sets what a comment costs, for everyone who has it.
   * @param {string} reason
   * @param {number} cost
   */
  price(reason, cost) {
    for (const row of this.stored.rows) {
      if (!Notebook.isComment(row) || row.reason !== reason) continue;
      const isJustAComment = cost === 0 && row.line !== "";
      row.task = isJustAComment ? "" : "adjust";
      row.points = isJustAComment ? "" : String(-cost);
    }
    this.keep();
  }

  /** Every comment so far, with what it costs and who has it. The commonest comes first. */
  comments() {
    /** @type {Map<string, {reason: string, cost: number, students: Set<string>}>} */
    const byReason = new Map();
    for (const { reason, points, student } of this.stored.rows.filter(Notebook.isComment)) {
      if (!byReason.has(reason)) byReason.set(reason, { reason, cost: 0 - Number(points), students: new Set() });
      byReason.get(reason)?.students.add(student);
    }
    return [...byReason.values()].sort((a, b) => b.students.size - a.students.size);
  }

  /**
   * What `parlor report` would refuse or flag.
   * @param {Work} work
   */
  problems(work) {
    const problems = new Set();
    for (const row of this.rowsOf(work)) {
      const task = this.page.tasks.find((it) => it.id === row.task);
      const points = Number(row.points);
      if (row.upload && row.upload !== work.upload) problems.add("Some of this was written for an earlier upload.");
      if (/^-?\d+$/.test(row.reason)) problems.add("A reason must be more than a number.");
      if (row.points === "") continue;
      if (!task && Math.abs(points) > this.page.maxScore) problems.add(`"${row.reason}" is worth more than the exercise.`);
      if (task && (points < 0 || points > task.points)) problems.add(`${task.title} takes 0 to ${task.points} points.`);
      if (task && !task.manual && !row.reason) problems.add(`To override ${task.title}, give a reason.`);
    }
    return [...problems];
  }

  /** @param {Work} work */
  isDone(work) {
    const rows = this.rowsOf(work);
    const manual = this.page.tasks.filter((task) => task.manual);
    if (this.problems(work).length > 0) return false;
    if (manual.length === 0) return rows.length > 0 || this.stored.seen.includes(work.students[0]);
    const isMarked = (/** @type {Task} */ task) => work.tasks[task.id].marked || rows.some((row) => row.task === task.id && row.points !== "");
    // A sign-off that has no points may be left open beside a task that has.
    return manual.some(isMarked) && manual.filter((task) => task.points > 0).every(isMarked);
  }
}
