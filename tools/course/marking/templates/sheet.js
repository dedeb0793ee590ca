// A marker's sheet, to and from CSV. docs/marking.md describes its columns.
"use strict";

/**
 * A mark, a comment, or the removal of one, which has neither points nor a reason.
 * @typedef {object} Row
 * @property {string} key Who it is about, as the browser knows them. It is not in the sheet.
 * @property {string} student
 * @property {string} task
 * @property {string} points
 * @property {string} reason
 * @property {string} file
 * @property {string} line
 * @property {string} upload
 * @property {string} id
 * @property {number} at In milliseconds.
 * @property {string} marker
 * @property {boolean} [isOwn] For a row that came with the page: it belongs in this marker's sheet.
 * @property {boolean} [isMasked] A name in its reason is hidden, so the page must not rewrite it.
 * @property {Member[]} [holders] For a comment that only some members of a group have.
 * @property {string} [savedAt] For a row that the browser keeps: the first save that had it.
 */

const TEXT_COLUMNS = /** @type {const} */ (["student", "task", "points", "reason", "file", "line", "upload", "id", "marker"]);

/** @type {Row} */
const EMPTY_ROW = { key: "", student: "", task: "", points: "", reason: "", file: "", line: "", upload: "", id: "", at: 0, marker: "" };

/**
 * From d3-dsv, which the page has in a script of its own.
 * @type {(separator: string) => {parseRows(text: string): string[][], formatRows(rows: string[][]): string}}
 */
const dsvFormat = Reflect.get(window, "d3").dsvFormat;

/**
 * FNV-1a, without spaces.
 * @param {string} text
 */
function hashOf(text) {
  let hash = 2166136261;
  for (const byte of new TextEncoder().encode(text)) {
    if (byte > 32) hash = Math.imul(hash ^ byte, 16777619) >>> 0;
  }
  return hash;
}

/**
 * By this a later change by hand shows. checkOf() in policy/mark_log.cpp gives the same.
 * @param {Row} row
 */
function checkOf(row) {
  return "c" + hashOf(`${row.points}|${row.reason}|${row.line}`);
}

/**
 * The id of a row whose sheet gives it none, as plainIdOf() in policy/mark_log.cpp.
 * @param {Row} row
 */
// oxlint-disable-next-line no-unused-vars -- log.js uses it.
function plainIdOf(row) {
  const task = ["adjust", "total"].includes(row.task) ? `(${row.task})` : row.task;
  const points = row.points && task + (row.points === "yes" ? 0 : Number(row.points));
  return "r" + hashOf(`${row.student.toLowerCase()}|${points}|${row.reason}|${Number(row.line)}`);
}

// oxlint-disable-next-line no-unused-vars -- The other scripts use it.
const Sheet = {
  /**
   * A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
   * @param {Row[]} rows
   * @param {string} savedAt
   */
  write(rows, savedAt) {
    // A spreadsheet may split at any of these, so a cell that holds one needs quotes.
    const { formatRows } = dsvFormat(",;\t");
    const lines = rows.map((row) => {
      const cells = TEXT_COLUMNS.map((column) => {
        const text = column === "points" ? row[column] : row[column].replace(/^[=+\-@]/, "'$&");
        return formatRows([[text]]);
      });
      const isATime = row.at > 1e12; // A row that had none counts up from 0.
      return [...cells, isATime ? new Date(row.at).toISOString() : String(row.at), checkOf(row)];
    });
    return [[...TEXT_COLUMNS, "at", "saved " + savedAt], ...lines].map((cells) => cells.join(",") + "\r\n").join("");
  },

  /**
   * The cells of a file, with whichever separator stands beside its heading "student".
   * Nothing if a stray quote mark would lose some of its text.
   * @param {string} text
   */
  split(text) {
    const separator = /student"?([,;\t])/i.exec(text)?.[1] ?? ",";
    const table = dsvFormat(separator).parseRows(text);
    const [read, written] = [table.flat().join(""), text].map((it) => it.replace(/[",;\t\r\n]/g, ""));
    return read === written ? table.map((cells) => cells.map((cell) => cell.trim())) : undefined;
  },

  /**
   * Nothing if the table has no header with "student" and "reason".
   * @param {string[][]} table
   * @returns {Row[] | undefined}
   */
  read(table) {
    const lower = table.map((cells) => cells.map((cell) => cell.toLowerCase().replace(/^saved .*/, "saved")));
    const start = lower.findIndex((cells) => cells.includes("student") && cells.includes("reason"));
    if (start < 0) return undefined;
    const rows = table.slice(start + 1).map((cells) => {
      const cell = (/** @type {string} */ column) => cells[lower[start].indexOf(column)] ?? "";
      const row = { ...EMPTY_ROW };
      for (const column of TEXT_COLUMNS) row[column] = cell(column).replace(/^'(?=[=+\-@])/, "");
      row.points = row.points.replace(/^(-?\d+),(\d\d?)$/, "$1.$2");
      row.reason = row.reason.replace(/\r\n?/g, "\n");
      if (!lower[start].includes("at")) row.id = "";
      row.at = (/^\d*$/.test(cell("at")) ? Number(cell("at")) : Date.parse(cell("at"))) || 0;
      if (cell("saved") && cell("saved") !== checkOf(row)) row.at += 1; // It was corrected by hand.
      return row;
    });
    return rows.filter((row) => row.student !== "");
  },
};
