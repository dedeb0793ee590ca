#include "tools/formats/workbook.h"

#include <algorithm>
#include <pugixml.hpp>

#include "tools/formats/archive.h"
#include "tools/formats/cell_format.h"

namespace parlor {
namespace {

using Node = pugi::xml_node;

constexpr size_t kLargestXmlMb = 64;
constexpr size_t kMostColumns = 16'384;
constexpr size_t kMostSheetCells = 4'000'000;

// Programs differ in the prefixes that they give to names: "x:row", "r:id".
std::string_view withoutPrefix(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<Node> childrenCalled(Node parent, std::string_view name) {
  std::vector<Node> found;
  for (const Node child : parent.children()) {
    if (withoutPrefix(child.name()) == name) found.push_back(child);
  }
  return found;
}

Node childCalled(Node parent, std::string_view name) {
  return parent.find_child([&](Node it) { return withoutPrefix(it.name()) == name; });
}

// Of a text in one piece, or in runs of several fonts.
std::string richText(Node holder) {
  std::string text = childCalled(holder, "t").child_value();
  for (const Node run : childrenCalled(holder, "r")) text += childCalled(run, "t").child_value();
  return replaceAll(text, "_x000D_", "");
}

// "AB7" gives 28.
size_t columnNumber(std::string_view reference) {
  size_t number = 0;
  for (const char c : reference.substr(0, 4)) {
    if (c >= 'A' && c <= 'Z') number = number * 26 + (c - 'A' + 1);
  }
  return number;
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) {
    size_t left = kLargestXmlMb << 20;
    visitArchiveBytes(bytes, [&](const Entry& entry) {
      if (!entry.name.ends_with(".xml") && !entry.name.ends_with(".rels")) return;
      const std::string& text = parts_[entry.name] = entry.read(left + 1);
      if (text.size() > left) throw BadValue(cat("is over the limit of ", kLargestXmlMb, " MB."));
      left -= text.size();
    });
    book_ = open("xl/workbook.xml");
    isFrom1904_ = childCalled(book_, "workbookPr").attribute("date1904").as_bool();
    for (const Node link : childrenCalled(open("xl/_rels/workbook.xml.rels"), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = link.attribute("Type").value();
      paths_[link.attribute("Id").value()] = path;
      if (type.ends_with("/sharedStrings")) readTexts(open(path));
      if (type.ends_with("/styles")) readFormats(open(path));
    }
  }

  std::vector<Row> onlySheet() {
    std::vector<Row> rows;
    Strings names;
    for (const Node sheet : childrenCalled(childCalled(book_, "sheets"), "sheet")) {
      const auto isLink = [](pugi::xml_attribute it) { return withoutPrefix(it.name()) == "id"; };
      std::vector<Row> read = readRows(open(paths_[sheet.find_attribute(isLink).value()]));
      if (read.empty()) continue;
      rows = std::move(read);
      const bool isHidden = contains(lowerCase(sheet.attribute("state").value()), "hidden");
      names.push_back(quote(sheet.attribute("name").value()) + (isHidden ? " (hidden)" : ""));
    }
    if (names.size() < 2) return rows;
    throw BadValue(cat("has ", names.size(), " sheets that are not empty: ", join(names, ", "),
                       ". Put all the rows on one and delete the others, or save one as CSV."));
  }

 private:
  Node open(const std::string& path) {
    const auto part = parts_.find(path);
    if (part == parts_.end()) throw BadArchive("lacks a part");
    pugi::xml_document& document = documents_[path];
    if (!document.load_buffer(part->second.data(), part->second.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw BadArchive("is damaged");
    }
    return document.document_element();
  }

  void readTexts(Node list) {
    for (const Node item : childrenCalled(list, "si")) texts_.push_back(richText(item));
  }

  void readFormats(Node styles) {
    std::map<int, std::string> own;
    for (const Node format : childrenCalled(childCalled(styles, "numFmts"), "numFmt"))
      own[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    for (const Node style : childrenCalled(childCalled(styles, "cellXfs"), "xf")) {
      const int number = style.attribute("numFmtId").as_int();
      formats_.push_back(own.contains(number) ? own[number] : builtInFormat(number));
    }
  }

  std::string readCell(Node cell) const {
    const std::string type = cell.attribute("t").as_string("n");
    const Node stored = childCalled(cell, "v");
    std::string value = stored.child_value();
    if (type == "inlineStr") return richText(childCalled(cell, "is"));
    if (value.empty() && type != "str" && !childCalled(cell, "f").empty()) {
      throw BadValue(cat("has a formula with no result in ", quote(cell.attribute("r").value()),
                         ". Open it in a spreadsheet, and save it again."));
    }
    if (value.empty()) return "";
    if (type == "b") return stored.text().as_bool() ? "TRUE" : "FALSE";
    if (type == "s") {
      if (stored.text().as_uint() >= texts_.size()) throw BadArchive("lacks a text");
      return texts_[stored.text().as_uint()];
    }
    const size_t style = cell.attribute("s").as_uint();
    const std::string format = style < formats_.size() ? formats_[style] : "General";
    if (type == "d" && !contains(lowerCase(format), "h")) return replaceAll(value, "T00:00:00", "");
    const std::optional<double> number = parseNumber(value);
    return type == "n" && number ? showCell(*number, format, isFrom1904_) : value;
  }

  std::vector<Row> readRows(Node sheet) {
    std::vector<Row> rows;
    int number = 0;
    for (const Node line : childrenCalled(childCalled(sheet, "sheetData"), "row")) {
      constexpr int kMostRows = 1 << 20;
      number = std::max(number + 1, std::min(line.attribute("r").as_int(), kMostRows));
      Row row = {number};
      size_t column = 0;
      for (const Node cell : childrenCalled(line, "c")) {
        column = std::max(column + 1, columnNumber(cell.attribute("r").value()));
        std::string text = readCell(cell);
        if (trim(text).empty()) continue;
        cells_ += column - row.cells.size();
        letters_ += text.size();
        if (column > kMostColumns || cells_ > kMostSheetCells || letters_ > kLargestXmlMb << 20)
          throw BadValue("is too large. Delete the rows and columns that are not needed.");
        row.cells.resize(column);
        row.cells.back() = std::move(text);
      }
      if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
  }

  Files parts_;
  std::map<std::string, pugi::xml_document> documents_;
  Node book_;
  bool isFrom1904_ = false;
  std::map<std::string, std::string> paths_;  // Of parts, by the workbook's ids for them.
  Strings texts_;                             // Cells give these, and their formats, by number.
  Strings formats_;
  size_t cells_ = 0;
  size_t letters_ = 0;
};

}  // namespace

std::vector<Row> readWorkbook(std::string_view bytes) {
  try {
    return Workbook(bytes).onlySheet();
  } catch (const BadArchive&) {
    throw BadValue(
        "is a workbook that cannot be read. Save it as CSV, or as .xlsx with no password.");
  }
}

}  // namespace parlor
