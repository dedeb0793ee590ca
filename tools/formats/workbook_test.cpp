#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tools/engine/base/system.h"
#include "tools/formats/archive.h"
#include "tools/formats/cell_format.h"
#include "tools/formats/moment.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

// Each of `sheets` is the XML of its rows.
Table workbookOf(const Strings& sheets) {
  Files files = {
      {"xl/texts.xml",
       "<sst><si><t>id</t></si><si><r><t>Zo</t></r><r><t>ë; \"Z\"</t></r><rPh><t>x</t></rPh></si>"
       "</sst>"},
      {"xl/styles.xml",
       "<s><numFmts><numFmt numFmtId='164' formatCode='0000'/></numFmts><cellXfs><xf/>"
       "<xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></s>"}};
  std::string list;
  std::string links =
      "<Relationship Id='t' Type='x/sharedStrings' Target='texts.xml'/>"
      "<Relationship Id='s' Type='x/styles' Target='/xl/styles.xml'/>";
  for (size_t i = 0; i < sheets.size(); ++i) {
    list += cat("<x:sheet name='Week ", i, "' r:id='", i, "'/>");
    links += cat("<Relationship Id='", i, "' Target='", i, ".xml'/>");
    files[cat("xl/", i, ".xml")] = cat("<w><sheetData>", sheets[i], "</sheetData></w>");
  }
  files["xl/workbook.xml"] = cat("<x:w><x:sheets>", list, "</x:sheets></x:w>");
  files["xl/_rels/workbook.xml.rels"] = cat("<r>", links, "</r>");
  return {packArchive("a.zip", files), "t.xlsx", {"id"}};
}

std::string refusalOf(const Strings& sheets) {
  try {
    workbookOf(sheets).bytes();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

TEST(Workbook, ReadsLikeItsCsv) {
  const Table table = workbookOf(
      {"<row><c s='1'/></row>",
       "<row r='1'><c t='inlineStr'><is><t>Marks</t></is></c></row>"
       "<row r='3'><c r='A3' t='s'><v>0</v></c></row>"
       "<row r='5'><c s='2'><v>42</v></c><c r='C5' t='s'><v>1</v></c><c s='1'><v>46090</v></c>"
       "<c><f>1+1</f><v>2</v></c><c t='b'><v>1</v></c></row>"});
  EXPECT_EQ(table.header().number, 3);
  ASSERT_EQ(table.rows().size(), 1);
  EXPECT_EQ(table.rows()[0].cells, (Strings{"0042", "", "Zoë; \"Z\"", "2026-03-09", "2", "TRUE"}));
  EXPECT_EQ(table.place(table.rows()[0]), "t.xlsx, row 5");
}

TEST(Workbook, RefusesWhatItWouldMissOrSpoil) {
  const std::string row = "<row><c><v>1</v></c></row>";
  EXPECT_TRUE(contains(refusalOf({row, "", row}), "\"Week 0\", \"Week 2\""));
  EXPECT_TRUE(contains(refusalOf({"<row><c r='B1'><f>A1</f></c></row>"}), "B1"));
  EXPECT_TRUE(contains(refusalOf({"<row"}), "cannot be read"));
  EXPECT_TRUE(contains(refusalOf({row}), "cannot fill in"));
}

TEST(Workbook, ShowsANumberByItsFormat) {
  EXPECT_EQ(showCell(20260417001234, "General", false), "20260417001234");
  EXPECT_EQ(showCell(0.1 + 0.2, "0", false), "0.3");
  EXPECT_EQ(showCell(417, "\"N\"000\\-000", false), "N000-417");
  EXPECT_EQ(showCell(12345, "000", false), "12345");
  EXPECT_EQ(showCell(0.07, builtInFormat(9), false), "7%");
  EXPECT_EQ(showCell(2.5, "[Red]0.0 \"days\"", false), "2.5");
  EXPECT_EQ(showCell(46090, builtInFormat(22), false), "2026-03-09 00:00:00");
  EXPECT_EQ(showCell(44628.75, "[$-409]d\\-mmm;@", true), "2026-03-09 18:00:00");
  EXPECT_EQ(showCell(1.5, "[h]:mm", false), "36:00:00");
}

TEST(Workbook, KeepsATimeToTheSecond) {
  EXPECT_TRUE(rc::check([] {
    const long long clock = *rc::gen::inRange(1'000'000'000LL, 4'000'000'000LL);
    const double days = 25'569 + static_cast<double>(clock) / kDay;
    RC_ASSERT(parseMoment(showCell(days, "m/d/yy h:mm", false)).clock == clock);
  }));
}

}  // namespace
}  // namespace parlor
