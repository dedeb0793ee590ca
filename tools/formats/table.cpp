#include "tools/formats/table.h"

#include <csv.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <set>
#include <utility>

#include "tools/engine/base/system.h"
#include "tools/formats/workbook.h"

namespace parlor {
namespace {

constexpr size_t kLargestMb = 32;
constexpr size_t kMostCells = 4'000'000;
constexpr size_t kTopBytes = 256 << 10;  // The header starts within these,
constexpr size_t kTopRows = 50;          // and is one of these.

using Span = std::pair<size_t, size_t>;

// Also without the no-break and zero-width spaces that come with pasting.
std::string trimCell(std::string_view text) {
  for (size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\u00A0", "\u200B", "\uFEFF"}) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return replaceAll(text, "\u00A0", " ");
}

// Every row of a text, empty ones too, and where each cell was.
class Grid {
 public:
  Grid(std::string_view text, char delimiter) : text_(text), separators_{delimiter, '\r', '\n'} {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, delimiter);
    csv_parse(&parser, text.data(), text.size(), endCell, endRow, this);
    csv_fini(&parser, endCell, endRow, this);
    csv_free(&parser);
  }

  bool isTooLarge() const { return cells_ + rows.size() > kMostCells; }

  std::vector<Row> rows;
  std::vector<std::vector<Span>> spans;

 private:
  // libcsv does not say where a cell was. It ends at the first separator that is not its own.
  Span takeSpan(std::string_view cell) {
    size_t end = text_.find_first_of(separators_, next_);
    for (const char c : cell) {
      if (separators_.find(c) != std::string::npos) end = text_.find_first_of(separators_, end + 1);
    }
    const Span span = {next_, std::min(end, text_.size())};
    next_ = span.second + 1;
    return span;
  }

  static void endCell(void* text, size_t size, void* grid) {
    Grid& self = *static_cast<Grid*>(grid);
    if (self.isTooLarge()) return;
    const std::string_view cell(static_cast<char*>(text), size);
    self.row_.push_back(trimCell(cell));
    self.rowSpans_.push_back(self.takeSpan(cell));
    ++self.cells_;
  }

  static void endRow(int /*character*/, void* grid) {
    Grid& self = *static_cast<Grid*>(grid);
    if (self.isTooLarge()) return;
    if (self.row_.empty()) {
      // To libcsv, the "\n" of a "\r\n" ends an empty row.
      const size_t end = self.takeSpan("").second;
      if (end > 0 && self.text_.substr(end - 1, 2) == "\r\n") return;
    }
    self.rows.push_back({static_cast<int>(self.rows.size()) + 1, std::exchange(self.row_, {})});
    self.spans.push_back(std::exchange(self.rowSpans_, {}));
  }

  std::string_view text_;
  std::string separators_;
  size_t next_ = 0;  // Where the next cell starts.
  size_t cells_ = 0;
  Strings row_;
  std::vector<Span> rowSpans_;
};

size_t filledCells(const Row& row) {
  return row.cells.size() - std::count(row.cells.begin(), row.cells.end(), "");
}

struct Header {
  std::pair<size_t, size_t> merit;  // Known columns; then, without any, filled cells.
  size_t width = 0;
  size_t row = 0;
  char delimiter = ',';
};

Header findHeader(std::string_view text, std::string_view delimiters, const Strings& knownColumns) {
  std::set<std::string> known;
  for (const std::string& name : knownColumns) known.insert(columnKey(name));
  const auto isKnown = [&](const std::string& cell) { return known.contains(columnKey(cell)); };
  Header best;
  for (const char delimiter : delimiters) {
    const Grid grid(text.substr(0, kTopBytes), delimiter);
    size_t seen = 0;
    for (const Row& row : grid.rows) {
      if (filledCells(row) == 0) continue;
      if (++seen > kTopRows) break;
      const size_t hits = std::ranges::count_if(row.cells, isKnown);
      const Header header = {
          {hits, hits > 0 ? 0 : filledCells(row)}, row.cells.size(), row.number - 1U, delimiter};
      const bool wider =
          header.merit == best.merit && header.row == best.row && header.width > best.width;
      if (header.merit > best.merit || wider) best = header;
    }
  }
  return best;
}

// A stray quote at the start of a cell makes libcsv read on through the cells that follow.
bool swallowsCells(std::string_view raw, char delimiter) {
  const std::string cell = trim(raw);
  if (!cell.starts_with('"')) return false;
  const bool closed = cell.size() > 1 && cell.ends_with('"') &&
                      !contains(replaceAll(cell.substr(1, cell.size() - 2), "\"\"", ""), "\"");
  return !closed && raw.find_first_of(cat("\r\n", delimiter)) != std::string_view::npos;
}

std::string quotedCell(std::string_view text) {
  std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(cell.data(), cell.size(), text.data(), text.size());
  return cell;
}

// A workbook is read as the CSV file that it would be saved as.
std::string workbookAsCsv(std::string_view bytes, const std::string& name) {
  std::string text;
  int number = 1;
  try {
    for (Row& row : readWorkbook(bytes)) {
      text.append(row.number - std::exchange(number, row.number), '\n');
      for (std::string& cell : row.cells) cell = quotedCell(cell);
      text += join(row.cells, ",");
    }
  } catch (const BadValue& error) {
    throw UsageError(cat(name, ' ', error.what()));
  }
  return text;
}

bool needsQuotes(std::string_view text, std::string_view delimiters) {
  return text.find_first_of(cat("\"\r\n", delimiters)) != std::string_view::npos;
}

icu::UnicodeString folded(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(text), status);
}

// In scripts after Cyrillic, marks are vowels and the like, and tell names apart.
icu::UnicodeString withoutAccents(UChar32 letter) {
  const bool isAccented = letter < 0x530 || letter >> 8 == 0x1E;
  if (!isAccented) return letter;
  if ((U_GET_GC_MASK(letter) & U_GC_M_MASK) != 0) return {};
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFDInstance(status)->normalize(letter, status).char32At(0);
}

Strings keyWords(std::string_view text) {
  const icu::UnicodeString letters = folded(text);
  Strings words(1);
  for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    const UChar32 letter = letters.char32At(at);
    if ((U_GET_GC_MASK(letter) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
      withoutAccents(letter).toUTF8String(words.back());  // Appends.
    } else if (letter != u'\'' && letter != u'’') {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

const std::string& Row::operator[](std::optional<size_t> column) const {
  static const std::string kEmpty;
  return column && *column < cells.size() ? cells[*column] : kEmpty;
}

Table::Table(std::string_view bytes, std::string name, const Strings& knownColumns)
    : name_(std::move(name)) {
  if (bytes.size() > kLargestMb << 20)
    throw UsageError(cat(name_, " is over the limit of ", kLargestMb, " MB."));
  isWorkbook_ = bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0");
  source_ = isWorkbook_ ? decodeText(workbookAsCsv(bytes, name_), "UTF-8") : decodeText(bytes);
  reversible_ = isWorkbook_ || encodeText(source_) == bytes;
  const Header header = findHeader(source_.text, isWorkbook_ ? "," : ",;\t", knownColumns);
  delimiter_ = header.delimiter;
  Grid grid(source_.text, delimiter_);
  if (grid.isTooLarge())
    throw UsageError(cat(name_, " is over the limit of ", kMostCells, " cells."));
  spans_ = std::move(grid.spans);
  for (size_t i = header.row; i < grid.rows.size(); ++i) {
    for (const auto& [start, end] : spans_[i]) {
      if (!swallowsCells(std::string_view(source_.text).substr(start, end - start), delimiter_))
        continue;
      fail(grid.rows[i],
           "a cell starts with a quote mark but does not end with one. Put quotes around the whole "
           "cell, and double those inside it.");
    }
    if (filledCells(grid.rows[i]) == 0) continue;
    (header_.cells.empty() ? header_ : rows_.emplace_back()) = std::move(grid.rows[i]);
  }
}

Table Table::load(const fs::path& file, const Strings& knownColumns) {
  if (!fs::is_regular_file(file))
    throw UsageError(file.string() + " does not exist, or is not a file.");
  if (fs::file_size(file) > kLargestMb << 20)
    throw UsageError(cat(file.string(), " is over the limit of ", kLargestMb, " MB."));
  return {readFile(file), file, knownColumns};
}

std::optional<size_t> Table::findColumn(const Strings& names) const {
  Strings keys;
  for (const std::string& cell : header_.cells) keys.push_back(columnKey(cell));
  for (const std::string& name : names) {
    const auto found = std::ranges::find(keys, columnKey(name));
    if (found != keys.end()) return found - keys.begin();
  }
  return std::nullopt;
}

std::string Table::place(const Row& row) const {
  return cat(name_, ", row ", std::max(row.number, 1));
}

void Table::fail(const Row& row, std::string_view message) const {
  throw UsageError(cat(place(row), ": ", message));
}

void Table::set(const Row& row, size_t column, std::string_view text) {
  if (!reversible_)
    throw UsageError(name_ + " mixes encodings or is cut short. Download it again.");
  changes_[{row.number, column}] = text;
}

std::string Table::bytes() const {
  if (isWorkbook_)
    throw UsageError(name_ + " is a workbook, which Parlor cannot fill in. Save it as CSV.");
  const std::string_view old = source_.text;
  DecodedText changed = {"", source_.encoding, source_.byteOrderMark};
  size_t done = 0;
  std::pair<int, size_t> written;  // The last cell so far.
  for (const auto& [cell, text] : changes_) {
    const std::vector<Span>& spans = spans_.at(cell.first - 1);
    const size_t last = spans.size() - 1;
    const auto [start, end] = spans.at(std::min(cell.second, last));
    const bool grows = cell.second > last;
    changed.text += old.substr(done, (grows ? end : start) - done);
    if (grows) {
      changed.text.append(cell.second - std::max(written, {cell.first, last}).second, delimiter_);
    }
    const bool wasQuoted = old.substr(start, end - start).starts_with('"');
    changed.text += wasQuoted || needsQuotes(text, cat(delimiter_)) ? quotedCell(text) : text;
    done = end;
    written = cell;
  }
  changed.text += old.substr(done);
  return encodeText(changed);
}

std::string csvCell(std::string_view text) {
  std::string cell = replaceAll(printable(text), "\n", " ");
  if (cell.find_first_of("=+-@\t") == 0) cell.insert(0, "'");
  return needsQuotes(cell, ",;\t") ? quotedCell(cell) : cell;
}

std::string foldCase(std::string_view text) {
  std::string result;
  return folded(text).toUTF8String(result);
}

std::string columnKey(std::string_view text) { return join(keyWords(text), ""); }

std::string nameKey(std::string_view name) {
  Strings words = keyWords(name);
  std::ranges::sort(words);
  return join(words, " ");
}

}  // namespace parlor
