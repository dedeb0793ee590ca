// The instructor's judge of an output, in the ICPC's convention or in testlib's.
#pragma once

#include "tools/suite/session.h"

namespace parlor {

struct Ruling {
  double share = 0;  // 1 accepts.
  std::string forStudent;
  std::string forStaff;
  std::string result;   // What a testlib interactor left for a checker to judge.
  std::string trouble;  // If the judge itself failed. Then the rest means nothing.
};

// Builds it, or finds it built. Throws UsageError if it does not compile.
void prepareJudge(const Judge& judge);

Ruling askJudge(const Judge& judge, const Case& test, const std::string& output);

// One run of a case.
struct Hearing {
  Run run;
  std::string story;             // What the program was given, for a failure's message.
  std::optional<Ruling> ruling;  // If the judge took part.
};

// For an interactive judge.
Hearing runWithJudge(const Judge& judge, const Case& test, const Program& program,
                     const RunOptions& options);

std::string describeRuling(const Ruling& ruling);

}  // namespace parlor
