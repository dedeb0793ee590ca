// A marker's sheet, to and from CSV. docs/policy.md describes its columns.
"use strict";

/** @typedef {{student: string, task: string, points: string, reason: string, file: string, line: string, upload: string}} Row */

/** @type {(keyof Row)[]} */
const COLUMNS = ["student", "task", "points", "reason", "file", "line", "upload"];

/** @type {Row} */
const EMPTY_ROW = { student: "", task: "", points: "", reason: "", file: "", line: "", upload: "" };

// oxlint-disable-next-line no-unused-vars -- The other scripts use it.
const Sheet = {
  /**
   * A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
   * @param {Row[]} rows
   */
  write(rows) {
    const lines = rows.map((row) => COLUMNS.map((column) => {
      const text = column === "points" ? row[column] : row[column].replace(/^[=+\-@]/, "'$&");
      return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    }));
    return [COLUMNS, ...lines].map((cells) => cells.join(",") + "\r\n").join("");
  },

  /**
   * The cells of a file, with whichever separator stands beside its heading "student".
   * @param {string} text
   */
  split(text) {
    const separator = /student"?([,;\t])/i.exec(text)?.[1] ?? ",";
    const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
    /** @type {string[][]} */
    const table = [[]];
    for (const [, quoted, bare, ending] of text.matchAll(cell)) {
      table[table.length - 1].push(quoted?.replaceAll('""', '"') ?? bare.trim());
      if (ending !== separator) table.push([]);
    }
    return table;
  },

  /**
   * Nothing if the table has no header with "student" and "reason".
   * @param {string[][]} table
   * @returns {Row[] | undefined}
   */
  read(table) {
    const lower = table.map((cells) => cells.map((cell) => cell.toLowerCase()));
    const start = lower.findIndex((cells) => cells.includes("student") && cells.includes("reason"));
    if (start < 0) return undefined;
    const rows = table.slice(start + 1).map((cells) => {
      const row = { ...EMPTY_ROW };
      for (const column of COLUMNS) row[column] = (cells[lower[start].indexOf(column)] ?? "").replace(/^'(?=[=+\-@])/, "");
      row.points = row.points.replace(/^(-?\d+),(\d\d?)$/, "$1.$2");
      return row;
    });
    return rows.filter((row) => row.student !== "");
  },
};
