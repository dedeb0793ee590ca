// What grading tries beyond the visible tests of tests/forty_two/referee.
#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

TEST(bad_input, AsksAgainAfterAnyOtherLine) {
  for (const char* line : {"nope", "q", "42", "yesterday", "not y"}) expectNoAnswer(line);
  expectNoAnswer("y" + std::string(300, 'x') + "y");
}

}  // namespace
}  // namespace parlor::forty_two
