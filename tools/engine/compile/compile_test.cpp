#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/compile/precompiled.h"
#include "tools/engine/compile/symbols.h"

namespace parlor {
namespace {

const std::string& smallObject() {
  static const std::string kBytes = [] {
    const TemporaryFolder folder;
    writeFile(folder.path() / "a.c",
              "int far(void);\nstatic int own(void) { return far(); }\n"
              "__attribute__((weak)) int spare;\nint main(void) { return own(); }\n");
    run({.arguments = {"gcc", "-c", "-fno-pie", "a.c"}, .folder = folder.path()});
    return readFile(folder.path() / "a.o");
  }();
  return kBytes;
}

TEST(Symbols, AreThoseThatOtherFilesSee) {
  const Symbols symbols = readSymbols(smallObject());
  EXPECT_EQ(symbols.defined, std::set<std::string>{"main"});
  EXPECT_EQ(symbols.inlined, std::set<std::string>{"spare"});
  EXPECT_EQ(symbols.needed, std::set<std::string>{"far"});
}

RC_GTEST_PROP(Symbols, OfADamagedObjectComeFromWithinIt,
              (const std::vector<std::pair<uint16_t, char>>& damage)) {
  std::string bytes = smallObject();
  for (const auto& [at, byte] : damage) bytes[at % bytes.size()] = byte;
  for (const std::string& name : readSymbols(bytes).needed) RC_ASSERT(contains(bytes, name));
}

std::string opening(const std::string& source, const std::string& header = "") {
  return replaceAll(openingIncludes("a.cpp", {{"a.cpp", source}, {"a.h", header}}), "#include ",
                    "");
}

TEST(OpeningIncludes, FollowOwnHeadersPastCommentsAndGuards) {
  EXPECT_EQ(opening("/* a\n b */ // c\n#include <x>  // d\n#include \"a.h\"\n#include <z>\n",
                    "#ifndef A_H\n#define A_H\n#include <y>\n#include <x>\nclass A;\n#endif\n"),
            "<x>\n<y>\n");
  EXPECT_EQ(opening("#include \"a.h\"\n#include <z>\n", "#pragma once\n#include <y>\n"),
            "<y>\n<z>\n");
}

TEST(OpeningIncludes, StopAtAnythingThatCouldMatter) {
  for (const char* before :
       {"int count;\n", "#define NDEBUG\n", "#if 0\n", "// joined \\\n", "/* open\n",
        "#include <a.h>\n", "#include \"missing.h\"\n", "#ifndef _TIME_H\n#define _TIME_H\n",
        "#ifndef NDEBUG\n#define NDEBUG\n"}) {
    EXPECT_EQ(opening(cat(before, "#include <x>\n")), "") << before;
  }
}

RC_GTEST_PROP(OpeningIncludes, NeverReachPastCode, (const std::string& before)) {
  RC_ASSERT(!contains(opening(before + "\nint a;\n#include <late>\n"), "late"));
}

}  // namespace
}  // namespace parlor
