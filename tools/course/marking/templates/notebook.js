// What the rows of the log mean for each submission, and the changes that a marker can make.
"use strict";

/** @typedef {{reason: string, cost: number, isFixed: boolean, holders: Set<Submission>}} KnownComment */

// oxlint-disable-next-line no-unused-vars -- The other scripts use it.
class Notebook {
  /** @param {PageData} page */
  constructor(page) {
    this.page = page;
    this.log = new Log(page);
    /** The points that comments.csv sets. */
    this.fixed = new Map(page.listed.filter((it) => it.points !== null).map((it) => [commentKey(it.reason), Number(it.points)]));
  }

  /**
   * Of every member.
   * @param {Submission} work
   */
  allRowsOf(work) {
    return work.members.flatMap(({ key }) => this.log.rowsOf(key)).filter((row) => !isRemoval(row));
  }

  /**
   * In the order of the code, and each once, though every member of a group has a copy.
   * @param {Submission} work
   */
  rowsOf(work) {
    const all = this.allRowsOf(work);
    const rows = [...new Map(all.map((row) => [contentOf({ ...row, key: "" }), row])).values()].map((row) => {
      const holders = work.members.filter(({ key }) => all.some((it) => it.key === key && subjectOf(it) === subjectOf(row)));
      return holders.length < work.members.length && isComment(row) ? { ...row, holders } : row;
    });
    return rows.sort((a, b) => a.file.localeCompare(b.file) || Number(a.line) - Number(b.line) || a.reason.localeCompare(b.reason));
  }

  /**
   * Negative for a bonus.
   * @param {Row} comment
   */
  costOf(comment) {
    return 0 - (this.fixed.get(commentKey(comment.reason)) ?? Number(comment.points));
  }

  /**
   * Writes a row for every member, or for `earlier`'s holders, in place of all that was said on `earlier`'s subject, and on its
   * own. With neither points nor a reason, that is just removed.
   * @param {Submission} work
   * @param {Partial<Row>} fields
   * @param {Partial<Row>} earlier
   */
  put(work, fields, earlier = fields) {
    const subjects = [earlier, fields].map((it) => subjectOf({ ...EMPTY_ROW, ...it }));
    const upload = earlier.holders ? "" : work.upload; // A row about the upload is the whole group's.
    this.log.write((earlier.holders ?? work.members).flatMap(({ key }) => {
      const row = { ...EMPTY_ROW, ...fields, key, upload };
      const old = this.log.rowsOf(key).filter((it) => !isRemoval(it) && subjects.includes(subjectOf(it)));
      const id = old[0]?.id ?? this.log.idFor(row);
      const removals = old.filter((it) => it.id !== id).map((it) => ({ ...row, id: it.id, points: "", reason: "" }));
      return old.length === 0 && isRemoval(row) ? [] : [{ ...row, id }, ...removals];
    }));
  }

  /**
   * @param {Submission} work
   * @param {Row} row
   */
  remove(work, row) {
    this.put(work, { task: isComment(row) ? "" : row.task }, row);
  }

  /**
   * Sets what a comment costs on these submissions, at every line where it stands.
   * @param {Iterable<Submission>} works
   * @param {string} reason
   * @param {number} cost
   */
  price(works, reason, cost) {
    const points = cost === 0 ? "" : String(-cost);
    const rows = [...works].flatMap((work) => this.allRowsOf(work));
    const changed = rows.filter((row) => isComment(row) && !row.isMasked && commentKey(row.reason) === commentKey(reason) && row.points !== points);
    this.log.write(changed.map((row) => ({ ...row, task: points ? "adjust" : "", points })));
  }

  /** Those of comments.csv and all that were given, with who has them. The commonest comes first. */
  comments() {
    /** @type {Map<string, KnownComment>} */
    const known = new Map();
    const enter = (/** @type {Row} */ row) => {
      const key = commentKey(row.reason);
      const entry = known.get(key) ?? { reason: row.reason, cost: this.costOf(row), isFixed: this.fixed.has(key) || row.isMasked === true, holders: new Set() };
      known.set(key, entry);
      return entry;
    };
    for (const work of this.page.works) {
      for (const row of this.allRowsOf(work).filter(isComment)) enter(row).holders.add(work);
    }
    for (const { reason } of this.page.listed) enter({ ...EMPTY_ROW, reason });
    return [...known.values()].sort((a, b) => b.holders.size - a.holders.size);
  }

  /**
   * More than one if markers disagree.
   * @param {Submission} work
   * @param {string} task
   */
  marksFor(work, task) {
    const rows = this.rowsOf(work).filter((row) => row.task === task && row.points !== "");
    return [...new Map(rows.map((row) => [row.points, row])).values()];
  }

  /**
   * The score that the sheets come to, without what only some members have. A deduction counts once, however many lines it stands at.
   * @param {Submission} work
   */
  total(work) {
    let earned = 0;
    for (const task of this.page.tasks) {
      const mark = this.marksFor(work, task.id)[0]?.points;
      earned += mark === undefined ? work.tested[task.id] : mark === "yes" ? task.points : Number(mark) || 0;
    }
    let total = earned - Math.min(earned, work.late.points + work.late.share * earned);
    const costs = new Map(this.rowsOf(work).filter((row) => isComment(row) && !row.holders).map((row) => [commentKey(row.reason), this.costOf(row)]));
    for (const cost of costs.values()) total -= cost;
    const given = this.marksFor(work, "total")[0];
    return given ? Number(given.points) || 0 : Math.max(0, Math.round(total * 100) / 100);
  }

  /**
   * What would keep the grade open.
   * @param {Submission} work
   */
  problems(work) {
    const problems = new Set();
    const rows = this.rowsOf(work);
    if (rows.some((row) => Notebook.isStale(work, row))) problems.add("Some of this was written for an earlier upload. Keep it or remove it.");
    for (const task of this.page.tasks) {
      const marks = this.marksFor(work, task.id).map((row) => `${row.marker} gave ${row.points}`);
      if (marks.length > 1) problems.add(`${task.title}: ${marks.join(", and ")}. Type the mark that holds.`);
    }
    const deductions = rows.filter((row) => isComment(row) && this.costOf(row) !== 0);
    for (const row of deductions) {
      const differs = (/** @type {Row} */ it) => commentKey(it.reason) === commentKey(row.reason) && this.costOf(it) !== this.costOf(row);
      if (deductions.some(differs)) problems.add(`"${row.reason}" has different points. Edit it to choose.`);
    }
    return [...problems];
  }

  /**
   * @param {Submission} work
   * @param {Row} row
   */
  static isStale(work, row) {
    return row.upload !== "" && row.upload !== work.upload && Boolean(row.points || row.line);
  }

  /** @param {Submission} work */
  isDone(work) {
    const manual = this.page.tasks.filter((task) => task.manual);
    if (this.problems(work).length > 0) return false;
    if (manual.length === 0) return this.rowsOf(work).length > 0 || this.log.stored.seen.includes(work.members[0].key);
    const isMarked = (/** @type {Task} */ task) =>
      work.members.every(({ key }) => this.log.rowsOf(key).some((row) => [task.id, "total"].includes(row.task) && row.points !== ""));
    // A sign-off that has no points may be left open beside a task that has.
    return manual.some(isMarked) && manual.filter((task) => task.points > 0).every(isMarked);
  }
}
