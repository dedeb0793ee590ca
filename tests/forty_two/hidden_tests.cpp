// What grading tries beyond the visible tests of starter/forty_two/referee.
#include "starter/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

TEST(bad_input, AsksAgainAfterAnyOtherLine) {
  for (const char* line : {"nope", "q", "42", "yesterday", "not y"}) expectNoAnswer(line);
  expectNoAnswer("y" + std::string(300, 'x') + "y");
}

}  // namespace
}  // namespace parlor::forty_two
