// Every row that the page knows of: those that came with it, and those that this browser keeps.
// Of the rows with one id the newest holds, as in policy/mark_log.h. Nothing else merges them.
"use strict";

/** @typedef {{id: string, title: string, points: number, manual: boolean}} Task */
/** @typedef {{key: string, student: string, otherIds: string[]}} Member */
/**
 * @typedef {object} Submission
 * @property {string} label
 * @property {Member[]} members
 * @property {string} upload
 * @property {string[]} flags
 * @property {Question[]} questions
 * @property {string} questionsNote
 * @property {Record<string, number>} tested What the tests gave, by task.
 * @property {{points: number, share: number}} late The penalty.
 */
/** @typedef {{kind: string, text: string, file: string, line: number, answer: string}} Question */
/**
 * @typedef {object} PageData
 * @property {string} classId
 * @property {string} marker
 * @property {number} maxScore
 * @property {Task[]} tasks
 * @property {{reason: string, points: number | null}[]} listed From comments.csv.
 * @property {string[]} saves When each sheet in the folder was saved.
 * @property {Submission[]} works
 * @property {Row[]} rows
 */
/**
 * @typedef {object} Stored
 * @property {Row[]} rows What was typed or loaded here.
 * @property {string[]} saves When this browser saved a sheet.
 * @property {string[]} seen Students, for an exercise that has no manual task.
 * @property {string} current The student on show.
 * @property {number[]} takenOver See takeOver().
 */

/** @param {Partial<Row>} row */
const isComment = (row) => !row.task || row.task === "adjust";

/** @param {Row} row */
const isRemoval = (row) => !row.points && !row.reason;

/**
 * Equal for comments that differ only in letter case and spaces.
 * @param {string} reason
 */
const commentKey = (reason) => reason.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/**
 * What a row is about: a task, or a comment at a place.
 * @param {Row} row
 */
const subjectOf = (row) => (isComment(row) ? JSON.stringify([commentKey(row.reason), row.file, row.line]) : row.task);

/** @param {Row} row */
const contentOf = (row) => JSON.stringify([row.key, subjectOf(row), row.points, row.reason]);

/** @param {Row} row */
const slotOf = (row) => `${row.key} ${row.id}`;

/**
 * Rows that tie all stay, unless they say the same.
 * @param {Row[]} rows
 */
function newest(rows) {
  /** @type {Map<string, Row[]>} */
  const bySlot = new Map();
  for (const row of rows) {
    const held = bySlot.get(slotOf(row)) ?? [];
    if (held.length === 0 || row.at > held[0].at) {
      bySlot.set(slotOf(row), [row]);
    } else if (row.at === held[0].at && held.every((it) => contentOf(it) !== contentOf(row))) {
      held.push(row);
    }
  }
  return [...bySlot.values()].flat();
}

// oxlint-disable-next-line no-unused-vars -- notebook.js uses it.
class Log {
  /** @param {PageData} page */
  constructor(page) {
    this.page = page;
    this.name = `parlor-marking-2-${page.classId}-${page.marker}`;
    this.isKept = true;
    /** @type {Stored} */
    this.stored = { rows: [], saves: [], seen: [], current: "", takenOver: [] };
    /** @type {Map<string, Row[]>} The rows that hold, by student. */
    this.byKey = new Map();
    /** @type {Map<string, Member>} By each id that a sheet may have. */
    this.members = new Map();
    const members = page.works.flatMap((work) => work.members);
    for (const it of members) for (const id of it.otherIds) this.members.set(id.toLowerCase(), it);
    for (const it of members) this.members.set(it.key, it).set(it.student.toLowerCase(), it);
    /** The time of each row that came with the page. */
    this.handedIn = new Map(page.rows.map((row) => [slotOf(row), row.at]));

    this.restore();
    for (const suffix of ["", "-anonymous"]) this.takeOver(`parlor-marking-1-${page.classId}-${page.marker}${suffix}`);
    this.forgetDeleted();
    this.keep();
  }

  /** @param {string} name */
  fetch(name) {
    try {
      return JSON.parse(localStorage.getItem(name) ?? "null") ?? undefined;
    } catch {
      this.isKept = false;
      return undefined;
    }
  }

  /** Also takes in what another tab has written. */
  restore() {
    const { rows = [], ...rest } = this.fetch(this.name) ?? {};
    Object.assign(this.stored, rest);
    this.add(rows);
  }

  keep() {
    try {
      localStorage.setItem(this.name, JSON.stringify(this.stored));
    } catch {
      this.isKept = false;
    }
  }

  /** @param {Row[]} rows */
  add(rows) {
    this.stored.rows = newest([...rows, ...this.stored.rows]);
    this.byKey.clear();
    for (const row of newest([...this.page.rows, ...this.newRows()])) {
      this.byKey.set(row.key, [...this.rowsOf(row.key), row]);
    }
  }

  /** Those of the browser that the folder did not have when the page was made. */
  newRows() {
    return this.stored.rows.filter((row) => row.at > (this.handedIn.get(slotOf(row)) ?? -1));
  }

  /**
   * With the removals.
   * @param {string} key
   */
  rowsOf(key) {
    return this.byKey.get(key) ?? [];
  }

  /**
   * The members of a group have their rows under one id.
   * @param {string} key
   */
  teamOf(key) {
    return this.page.works.find((work) => work.members.some((it) => it.key === key))?.members[0].key ?? key;
  }

  /**
   * The id of the row that says this already. Else one that every browser of this marker would
   * choose, so that the later of two takes the place of the other.
   * @param {Row} row
   */
  idFor(row) {
    const live = this.rowsOf(row.key).filter((it) => !isRemoval(it));
    const same = live.find((it) => subjectOf(it) === subjectOf(row));
    if (same) return same.id;
    let id = `${this.page.marker}-${this.teamOf(row.key).slice(-6)}-${hashOf(subjectOf(row)).toString(36)}`;
    while (live.some((it) => it.id === id)) id += "x"; // That comment has been reworded.
    return id;
  }

  /**
   * Makes these the newest of their ids, even if this computer's clock is slow.
   * @param {Row[]} rows
   */
  write(rows) {
    this.add(rows.map((row) => {
      const times = this.rowsOf(row.key).filter((it) => it.id === row.id).map((it) => it.at + 2);
      return { ...row, at: Math.max(Date.now(), ...times), marker: this.page.marker, isOwn: undefined, holders: undefined, savedAt: undefined };
    }));
    this.keep();
  }

  /**
   * Adds the rows of a sheet, and returns how many it leaves out: those about nobody on this page,
   * and those without an id for which the page has something else.
   * @param {Row[]} rows
   */
  load(rows) {
    let strangers = 0;
    let outdated = 0;
    const taken = rows.flatMap((loaded) => {
      const row = { ...loaded, key: this.members.get(loaded.student.toLowerCase())?.key ?? "" };
      if (!row.key) strangers++;
      if (!row.key || row.id) return row.key ? [row] : [];
      const ids = [plainIdOf(row), this.idFor(row)];
      const known = this.rowsOf(row.key).filter((it) => ids.includes(it.id));
      if (known.length > 0 && known.every((it) => contentOf(it) !== contentOf(row))) outdated++;
      return known.length > 0 || isRemoval(row) ? [] : [{ ...row, id: ids[0], at: 0, marker: this.page.marker }];
    });
    this.add(taken);
    this.keep();
    return { strangers, outdated };
  }

  /**
   * A row that was saved in a sheet which the folder has, and is not there, was deleted by hand.
   * A removal keeps a tab with an older page from bringing it back.
   */
  forgetDeleted() {
    const latest = this.stored.saves.findLast((it) => this.page.saves.includes(it)) ?? "";
    const deleted = this.stored.rows.filter((row) => row.savedAt && row.savedAt <= latest && !isRemoval(row) && !this.handedIn.has(slotOf(row)));
    this.add(deleted.map((row) => ({ ...row, points: "", reason: "", at: row.at + 1 })));
  }

  /**
   * Takes in the work that a page of release 40b74a7 kept. Its rows have no times, but it knows
   * which it had saved, and which came with the page.
   * @param {string} name
   */
  takeOver(name) {
    const old = this.fetch(name);
    const fingerprint = hashOf(JSON.stringify([name, old?.rows]));
    if (!old || this.stored.takenOver.includes(fingerprint)) return;
    this.stored.takenOver.push(fingerprint);
    const keyOf = (/** @type {string} */ id) => this.members.get(id.toLowerCase())?.key ?? id;
    const keyed = (/** @type {Row[]} */ some) => some.map((row) => ({ ...EMPTY_ROW, ...row, key: keyOf(row.student) }));
    const read = (/** @type {string} */ text) => keyed(Sheet.read(Sheet.split(text) ?? []) ?? []);
    const [rows, saved, taken] = [keyed(old.rows), read(old.saved), read(old.taken)];
    const has = (/** @type {Row[]} */ some, /** @type {Row} */ row) => some.some((it) => contentOf(it) === contentOf(row));
    const twin = (/** @type {Row[]} */ some, /** @type {Row} */ row) => some.find((it) => it.key === row.key && subjectOf(it) === subjectOf(row));
    const edits = rows.filter((row) => {
      if (!this.members.has(row.key)) return !has(saved, row); // Another marker has them now.
      const handedIn = twin(this.page.rows, row);
      return !handedIn || (!has([handedIn], row) && (!has(saved, row) || has(taken, handedIn)));
    });
    const removed = this.page.rows.filter((row) => (has(saved, row) || has(taken, row)) && !twin(rows, row));
    this.write([...edits.map((row) => ({ ...row, id: this.idFor(row) })), ...removed.map((row) => ({ ...row, points: "", reason: "" }))]);
    this.stored.seen.push(...old.seen.map(keyOf));
    this.stored.current = keyOf(old.current);
  }

  hasUnsaved() {
    return this.newRows().some((row) => !row.savedAt);
  }

  /** The marker's whole sheet, which may take the place of an earlier one. */
  save() {
    const now = new Date().toISOString();
    this.stored.saves.push(now);
    for (const row of this.stored.rows) row.savedAt ??= now;
    this.keep();
    const own = new Set([...this.page.rows.filter((row) => row.isOwn), ...this.newRows()].map(slotOf));
    const rows = [...this.byKey.values()].flat().filter((row) => own.has(slotOf(row)));
    return Sheet.write(rows.map((row) => ({ ...row, student: this.members.get(row.key)?.student ?? row.key })), now);
  }
}
