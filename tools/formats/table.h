// A spreadsheet as people save it: commas, semicolons or tabs, any encoding of decodeText(), any
// line ends, title rows above the header and empty rows anywhere. Or an .xlsx workbook.
#pragma once

#include <map>
#include <optional>
#include <stdexcept>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/formats/encoding.h"

namespace parlor {

// What is wrong with a value and how to fix it. The caller adds where it stands.
struct BadValue : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Row {
  int number = 0;  // As a spreadsheet counts, from 1.
  Strings cells;   // UTF-8, without quotes and surrounding blanks.

  // Empty past the row's end, and for a column that Table::findColumn() did not find.
  const std::string& operator[](std::optional<size_t> column) const;
};

class Table {
 public:
  // The header is the row near the top that has most of `knownColumns`; if none has any, it is the
  // first of the fullest. Throws UsageError, which calls the table `name`, for a workbook of
  // several sheets or of another kind (.xls, .ods), an unclosed quote or more than 32 MB. An empty
  // file has no header and no rows.
  Table(std::string_view bytes, std::string name, const Strings& knownColumns = {});
  static Table load(const fs::path& file, const Strings& knownColumns = {});

  const Row& header() const { return header_; }
  const std::vector<Row>& rows() const { return rows_; }  // Below the header; none is empty.
  char delimiter() const { return delimiter_; }

  // The column that has the earliest of these names, compared by columnKey().
  std::optional<size_t> findColumn(const Strings& names) const;

  std::string place(const Row& row) const;                                 // "marks.csv, row 7"
  [[noreturn]] void fail(const Row& row, std::string_view message) const;  // A UsageError.

  // Changes a cell in what bytes() gives, but not in rows(). The text is quoted if it must be, or
  // if the cell was; a row that is too short grows.
  void set(const Row& row, size_t column, std::string_view text);

  // The file as it was read, byte for byte, but for the cells that were set. Throws UsageError
  // for a workbook.
  std::string bytes() const;

 private:
  std::string name_;
  DecodedText source_;
  bool isWorkbook_ = false;
  bool reversible_ = true;  // Whether source_ encodes to the bytes that were read.
  char delimiter_ = ',';
  Row header_;
  std::vector<Row> rows_;
  // For each row of the file, where in the text each of its cells starts and ends.
  std::vector<std::vector<std::pair<size_t, size_t>>> spans_;
  std::map<std::pair<int, size_t>, std::string> changes_;
};

// Any text as a cell of a CSV file that Parlor writes: one printable line, in quotes if need be. A
// spreadsheet would run a cell that starts like a formula, so an apostrophe keeps that text.
std::string csvCell(std::string_view text);

// In lower case and one Unicode form, in any script.
std::string foldCase(std::string_view text);

// Without letter case, accents, spaces and punctuation: "Student ID" and "student_id" agree.
std::string columnKey(std::string_view text);

// Likewise, but with the words sorted: "Núñez, Ada" and "ada nunez" agree.
std::string nameKey(std::string_view name);

}  // namespace parlor
