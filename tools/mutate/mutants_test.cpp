#include "tools/mutate/mutants.h"

#include <gtest/gtest.h>

namespace parlor {
namespace {

TEST(Mutants, ChangeCodeAndNothingElse) {
  Strings lines;
  for (const Mutant& mutant : mutantsOf(
           "#include <a1>\nvoid f(vector<int> v) {  // 1 < 2\n  g(x1 <= 9, \"a < 3\");\n}\n")) {
    lines.push_back(cat(mutant.line, ':', trim(mutant.text)));
  }
  EXPECT_EQ(lines, (Strings{"3:g(x1 < 9, \"a < 3\");", "3:g(x1 > 9, \"a < 3\");",
                            "3:g(x1 <= 10, \"a < 3\");", "3:g(x1 <= 8, \"a < 3\");", "3:;"}));
}

}  // namespace
}  // namespace parlor
