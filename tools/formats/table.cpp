#include "tools/formats/table.h"

#include <csv.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <set>

#include "tools/engine/base/system.h"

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

// Every row of a text, empty ones too. libcsv does not say where a cell was, so it is given one
// byte at a time.
struct Grid {
  std::vector<Row> rows;
  std::vector<std::vector<Span>> spans;
  size_t cells = 0;

  Grid(std::string_view text, char delimiter) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, delimiter);
    for (; at_ < text.size() && cells + rows.size() <= kMostCells; ++at_) {
      if (at_ == start_ && at_ > 0 && text.substr(at_ - 1, 2) == "\r\n") {
        ++start_;
      } else {
        csv_parse(&parser, &text[at_], 1, endCell, endRow, this);
      }
    }
    csv_fini(&parser, endCell, endRow, this);
  }

 private:
  static void endCell(void* text, size_t size, void* grid) {
    Grid& self = *static_cast<Grid*>(grid);
    self.row_.push_back(trimCell({static_cast<char*>(text), size}));
    self.rowSpans_.emplace_back(self.start_, self.at_);
    self.start_ = self.at_ + 1;
    ++self.cells;
  }

  static void endRow(int /*character*/, void* grid) {
    Grid& self = *static_cast<Grid*>(grid);
    self.rows.push_back({static_cast<int>(self.rows.size()) + 1, std::exchange(self.row_, {})});
    self.spans.push_back(std::exchange(self.rowSpans_, {}));
    self.start_ = self.at_ + 1;
  }

  size_t at_ = 0;
  size_t start_ = 0;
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

Header findHeader(std::string_view text, const Strings& knownColumns) {
  std::set<std::string> known;
  for (const std::string& name : knownColumns) known.insert(columnKey(name));
  Header best;
  for (const char delimiter : {',', ';', '\t'}) {
    const Grid grid(text.substr(0, kTopBytes), delimiter);
    size_t seen = 0;
    for (const Row& row : grid.rows) {
      if (filledCells(row) == 0) continue;
      if (++seen > kTopRows) break;
      const size_t hits = std::count_if(row.cells.begin(), row.cells.end(), [&](const auto& cell) {
        return known.contains(columnKey(cell));
      });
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

std::string mapped(std::string_view text, int options) {
  const std::string valid = isUtf8(text) ? std::string(text) : printable(text);
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &result,
      static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, free);
  return size < 0 ? valid : std::string(result, result + size);
}

Strings keyWords(std::string_view text) {
  const std::string folded = mapped(text, UTF8PROC_IGNORE);
  Strings words(1);
  for (std::string_view rest = folded; !rest.empty();) {
    const Character character = firstCharacter(rest);
    const std::string_view letter = rest.substr(0, std::max<size_t>(character.length, 1));
    rest.remove_prefix(letter.size());
    const char category = utf8proc_category_string(static_cast<int>(character.code))[0];
    if (contains("LMN", {&category, 1})) {
      // In scripts after Cyrillic, marks are vowels and the like, and tell names apart.
      const bool accented =
          (character.code >= 0x80 && character.code < 0x530) || character.code >> 8 == 0x1E;
      words.back() += accented ? mapped(letter, UTF8PROC_STRIPMARK) : std::string(letter);
    } else if (letter != "'" && letter != "’" && !words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

const std::string& Row::operator[](size_t column) const {
  static const std::string kEmpty;
  return column < cells.size() ? cells[column] : kEmpty;
}

Table::Table(std::string_view bytes, std::string name, const Strings& knownColumns)
    : name_(std::move(name)) {
  if (bytes.size() > kLargestMb << 20)
    throw UsageError(cat(name_, " is over the limit of ", kLargestMb, " MB."));
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw UsageError(name_ + " is a workbook. Save it as CSV.");
  }
  source_ = decodeText(bytes);
  reversible_ = encodeText(source_) == bytes;
  const Header header = findHeader(source_.text, knownColumns);
  delimiter_ = header.delimiter;
  Grid grid(source_.text, delimiter_);
  if (grid.cells + grid.rows.size() > kMostCells)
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
    const auto found = std::find(keys.begin(), keys.end(), columnKey(name));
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
    changed.text += wasQuoted ? quotedCell(text) : csvCell(text, cat(delimiter_));
    done = end;
    written = cell;
  }
  changed.text += old.substr(done);
  return encodeText(changed);
}

std::string csvCell(std::string_view text, std::string_view delimiters) {
  const bool plain = text.find_first_of(cat("\"\r\n", delimiters)) == std::string_view::npos;
  return plain ? std::string(text) : quotedCell(text);
}

std::string foldCase(std::string_view text) { return mapped(text, 0); }

std::string columnKey(std::string_view text) { return join(keyWords(text), ""); }

std::string nameKey(std::string_view name) {
  Strings words = keyWords(name);
  std::sort(words.begin(), words.end());
  return join(words, " ");
}

}  // namespace parlor
