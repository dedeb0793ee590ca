#include "tools/formats/table.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tools/engine/base/system.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

std::string errorOf(std::string_view bytes) {
  try {
    Table(bytes, "t.csv", {"id"});
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

TEST(Table, ReadsWhatSpreadsheetsSave) {
  for (const char* delimiter : {",", ";", "\t"}) {
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
      for (const std::string encoding : {"UTF-8", "UTF-16LE", "windows-1252"}) {
        const std::string text =
            "Marks, week 3||\n\n Student_ID |Name\n||\n7|\"Zoë, \"\"Z\"\"\"\n8";
        const std::string bytes =
            encodeText({replaceAll(replaceAll(text, "|", delimiter), "\n", lineEnd), encoding});
        const Table table(bytes, "t.csv", {"student id", "name"});
        EXPECT_EQ(table.findColumn({"login", "name"}), 1);
        ASSERT_EQ(table.rows().size(), 2);
        EXPECT_EQ(table.rows()[0].cells, (Strings{"7", "Zoë, \"Z\""}));
        EXPECT_EQ(table.place(table.rows()[0]), "t.csv, row 5");
        EXPECT_EQ(table.rows()[1][1], "");
        EXPECT_EQ(table.bytes(), bytes);
      }
    }
  }
}

TEST(Table, FindsAHeaderInAnUnknownLanguage) {
  const Table table("Kurs\nKennung;Bewertung;Notiz\n1;2,5;\n", "t.csv");
  EXPECT_EQ(table.header().number, 2);
  EXPECT_EQ(table.rows().at(0)[1], "2,5");
}

TEST(Table, ChangesOnlyTheCellsThatWereSet) {
  Table table("\xEF\xBB\xBFid, grade ,note\r\n1,\"\", as is \r\n\r\n2,old,\"a\r\nb\"\r\n3",
              "t.csv");
  table.set(table.rows()[0], 1, "5");
  table.set(table.rows()[1], 1, "2,5");
  table.set(table.rows()[2], 1, "7");
  table.set(table.rows()[2], 3, "\"");
  EXPECT_EQ(table.bytes(),
            "\xEF\xBB\xBFid, grade ,note\r\n1,\"5\", as is "
            "\r\n\r\n2,\"2,5\",\"a\r\nb\"\r\n3,7,,\"\"\"\"");
}

TEST(Table, RefusesWhatItWouldMisread) {
  EXPECT_TRUE(contains(errorOf("id,note\n1,\"open\n2,x\n"), "t.csv, row 2"));
  EXPECT_TRUE(contains(errorOf("id,note\n1,\"so\" he said\n2,\"x\"\n"), "t.csv, row 2"));
  EXPECT_TRUE(contains(errorOf("PK\3\4"), "Save it as CSV"));
  EXPECT_EQ(errorOf("id,note\n1,he said \"so\"\n"), "");
  EXPECT_EQ(errorOf(""), "");
}

TEST(Table, ACellThatIsSetReadsBackAndNoOtherChanges) {
  const auto text = rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab,;\"\r\n ")));
  EXPECT_TRUE(rc::check([&] {
    std::vector<Strings> cells(3, Strings(3));
    std::string bytes = "id,a,b";
    for (Strings& row : cells) {
      for (std::string& cell : row) {
        cell = cat('x', *text, 'x');
        bytes += cat(&cell == row.data() ? "\r\n" : ",", '"', replaceAll(cell, "\"", "\"\""), '"');
      }
    }
    Table table(bytes, "t.csv", {"id", "a", "b"});
    const size_t row = *rc::gen::inRange(0, 3);
    const size_t column = *rc::gen::inRange(0, 3);
    table.set(table.rows().at(row), column, cells[row][column] = cat('y', *text, 'y'));
    const Table again(table.bytes(), "t.csv", {"id", "a", "b"});
    for (size_t i = 0; i < cells.size(); ++i) RC_ASSERT(again.rows().at(i).cells == cells[i]);
  }));
}

TEST(Table, WritesNoCellThatASpreadsheetWouldRunOrSplit) {
  EXPECT_EQ(csvCell("Zoë-7"), "Zoë-7");
  for (const std::string text : {"=1+1", "+1", "-1", "@A1"}) EXPECT_EQ(csvCell(text), "'" + text);
  EXPECT_EQ(csvCell("\t=1"), "\"'\t=1\"");
  EXPECT_EQ(csvCell("a;=1"), "\"a;=1\"");
  EXPECT_EQ(csvCell("\r=\"a\"\nb"), "\"\\x0d=\"\"a\"\" b\"");
}

TEST(Keys, NamesAgreeAcrossSpellings) {
  EXPECT_EQ(nameKey("Núñez-O’Neil, ADA"), nameKey("ada nunez oneil"));
  EXPECT_EQ(nameKey("Zoe\u0308"), nameKey("ZOË"));
  EXPECT_EQ(nameKey("ИВАН Петров"), nameKey("петров, иван"));
  EXPECT_NE(nameKey("राम"), nameKey("रीमा"));
  EXPECT_NE(nameKey("李明"), nameKey("李敏"));
}

std::string iso(std::string_view text, DateOrder order = DateOrder::kUnknown) {
  try {
    return formatMoment(parseMoment(text, order));
  } catch (const BadValue& error) {
    return error.what();
  }
}

TEST(Moment, ReadsManySpellings) {
  for (const char* text :
       {"2026-03-19 16:07", "2026/3/19T16:07:00.000", "3/19/26 4:07 PM", "19/03/2026 16:07",
        "19.3.2026, 16.07", "Thursday, March 19th, 2026 at 4:07\u202Fp.m.", "19-Mar-26 16:07",
        "Mar 19, 2026 407 PM", "20260319T160700", "46100.67153", "19thMar2026 @ 4.07pm",
        "Thurs. 19. 3. 2026. 1607", "2026_03_19_16:07 o'clock"}) {
    EXPECT_EQ(iso(text), "2026-03-19T16:07:00") << text;
  }
  EXPECT_EQ(iso("2026-03-19"), "2026-03-19T23:59:59");
  EXPECT_EQ(iso("2026-03-19 24:00"), "2026-03-20T00:00:00");
  EXPECT_EQ(iso("20260319T2400"), "2026-03-20T00:00:00");
  EXPECT_EQ(iso("2026-03-19 12am"), "2026-03-19T00:00:00");
  EXPECT_EQ(iso("2026-03-19 0:30 am"), "2026-03-19T00:30:00");
  EXPECT_EQ(iso("Mar 19, 2026 107 PM"), "2026-03-19T13:07:00");
  EXPECT_EQ(iso("2026-03-19 -05:00"), "2026-03-19T23:59:59-05:00");
  EXPECT_EQ(iso("2026-03-19 5pm UTC"), "2026-03-19T17:00:00+00:00");
  EXPECT_EQ(iso("2026-03-19 12:00 -0330"), "2026-03-19T12:00:00-03:30");
  EXPECT_EQ(iso("19 Sept. 2026 at noon GMT+2"), "2026-09-19T12:00:00+02:00");
  EXPECT_EQ(iso("Thu 19th of March 2026 16h07"), "2026-03-19T16:07:00");
  EXPECT_EQ(iso("2026-03-19 16:07:31.250000000 Z"), "2026-03-19T16:07:31+00:00");
  EXPECT_EQ(iso("2026-03-19T12:00Z"), "2026-03-19T12:00:00+00:00");
}

TEST(Moment, DoesNotGuess) {
  EXPECT_TRUE(contains(iso("3/9/2026"), "date_order"));
  EXPECT_EQ(iso("3.9.2026 17:00"), "2026-09-03T17:00:00");
  EXPECT_EQ(iso("3.9.2026 17:00", DateOrder::kMonthFirst), "2026-03-09T17:00:00");
  EXPECT_EQ(iso("3/9/2026 8:00", DateOrder::kDayFirst), "2026-09-03T08:00:00");
  EXPECT_EQ(iso("3/9/2026 8:00", DateOrder::kMonthFirst), "2026-03-09T08:00:00");
  for (const char* text : {"", "soon", "2026-02-30", "March 9 17:00", "2026-03-09 25:00",
                           "2026-03-09 5", "2026-03-09 17:00 CST", "2026-03-09 12 noon",
                           "2026-03-09 2400 pm", "2026-03-09-17:00", "2026-03-09 17:00 UT"}) {
    EXPECT_TRUE(contains(iso(text), "is not a date")) << text;
  }
}

TEST(Moment, ReadsWhatItWrites) {
  EXPECT_TRUE(rc::check([] {
    const Moment moment = {*rc::gen::inRange(1'000'000'000LL, 4'000'000'000LL),
                           *rc::gen::inRange(-48, 56) * 15 * kMinute};
    const Moment read = parseMoment(formatMoment(moment));
    RC_ASSERT(read.clock == moment.clock && *read.offset == *moment.offset);
  }));
}

}  // namespace
}  // namespace parlor
