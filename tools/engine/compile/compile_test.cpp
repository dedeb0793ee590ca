#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/compile/clashes.h"
#include "tools/engine/compile/declared_names.h"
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

TEST(DeclaredNames, AreThoseOutsideFunctionsAndClasses) {
  const DeclaredNames names = namesDeclaredIn({{"a.cpp", R"(
using namespace std;
int promised(int);
extern int elsewhere;
static int first = 1 < 2, second[3];
std::vector<std::pair<int, int>> row(5);
struct Node : Base { int member(); };
int Node::member() { int local; }
template <class T = int> inline T twice(T n) { return n + n; }
template <> struct Hash<Node> {};
enum Colour { kRed, kBlue = 2 };
using Table = std::map<int, int>;
bool operator<(Node, Node) { return true; }
TEST(Suite, Name) {}
)"}});
  EXPECT_EQ(join({names.defined.begin(), names.defined.end()}, " "),
            "Colour Node Table first kBlue kRed operator< row second twice");
  EXPECT_EQ(names.promised, (std::set<std::string>{"elsewhere", "promised"}));
}

RC_GTEST_PROP(DeclaredNames, AreReadFromAnyCode, ()) {
  const Strings words = splitWords("template < > >> ( ) { } = , ; :: : operator struct enum a 1");
  const std::string code = join(*rc::gen::container<Strings>(rc::gen::elementOf(words)), " ");
  for (const std::string& name : namesDeclaredIn({{"a.cpp", code}}).defined)
    RC_ASSERT(contains(replaceAll(code, " ", ""), name));
  mayDefine(code, code);
}

TEST(AMissingSymbol, IsLookedForOnlyWhereItMayBeDefined) {
  EXPECT_TRUE(mayDefine("bool operator >= (P a, P b) { oops }", "operator>=(P, P)"));
  EXPECT_FALSE(mayDefine("bool operator<(P a, P b) { oops }", "operator>=(P, P)"));
  EXPECT_TRUE(mayDefine("void f() {\nstd::string Die::name() {}", "Die::name[abi:cxx11]()"));
  EXPECT_FALSE(mayDefine("int Cup::name() {}", "Die::name()"));
  EXPECT_FALSE(mayDefine("int f() { return twice(2); }  // int twice", "twice(int)"));
  EXPECT_TRUE(mayDefine("#include \"die.h\"\nDie::~Die() { oops }", "vtable for Die"));
}

TEST(TheTestsOwnNames, LeaveOutThoseSharedWithTheSolution) {
  const Files tests = {
      {"t.cpp",
       "int mocked() {}\nint calledBack() {}\nvoid print(Row) {}\nint helper() {}\n"
       "struct Fix {};\nTEST_F(Fix, A) {}\nint main() {}"}};
  const Files solution = {{"f.h", "int mocked();\nvoid print(int);"},
                          {"f.cpp", "int calledBack();\nstatic int helper() {}"}};
  EXPECT_EQ(ownNamesOf(tests, solution), (Strings{"Fix", "helper"}));
}

TEST(TheTestsOwnNames, ChangeOnlyWhereTheStudentHasThemToo) {
  const BuildRequest request = {
      .files = {{"f.cpp", "inline int max() {}"}},
      .secret = {{"t.cpp", "TEST(max, max) { max(); min(); std::max(); a.max(); }"}},
      .ownNames = {"max", "min"}};
  EXPECT_EQ(secretsKeptApart(request).at("t.cpp"),
            "TEST(max, max) { max_of_tests(); min(); std::max(); a.max(); }");
}

}  // namespace
}  // namespace parlor
