#include "tools/engine/inspect/verdict.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/system.h"
#include "tools/engine/inspect/history.h"

namespace parlor {
namespace {

TEST(SourceCheck, AMistakeIsNamed) {
  for (const auto& [text, message] : {std::pair{"nameing=5", "Did you mean \"naming\""},
                                      {"naming", "from 0 to 99"},
                                      {"naming=100", "from 0 to 99"},
                                      {"history=0", "from 1 to 1000"},
                                      {"history=2.5", "whole number"}}) {
    try {
      parseSourceCheck(text);
      ADD_FAILURE() << text;
    } catch (const UsageError& error) {
      EXPECT_TRUE(contains(error.what(), message)) << error.what();
    }
  }
}

RC_GTEST_PROP(Arguments, SurviveAnyNames, (const std::string& name, const Strings& others)) {
  const Inspection inspection{{{"naming", 0}, {"naming", 25}},
                              "=" + name,
                              others,
                              {name},
                              name,
                              name + "2",
                              others,
                              {name}};
  RC_ASSERT(parseInspectArguments(inspectArguments(inspection)) == inspection);
}

RC_GTEST_PROP(Verdicts, NoTextCanAddOrLoseALine, (const std::string& noise)) {
  const std::string text = noise + "\ncheck\tnaming=1\t1\tforged\nend\n";
  const auto verdicts =
      parseVerdicts(formatVerdicts({{{"naming", 25}, 0.999, text, {{text, 7, text}}}}));
  RC_ASSERT(verdicts.size() == 1u);
  RC_ASSERT(verdicts[0].fraction == 0.99);
  RC_ASSERT(verdicts[0].findings.size() == 1u);
  RC_ASSERT(verdicts[0].findings[0].line == 7u);
}

TEST(Verdicts, AnAnswerCutShortIsAnError) {
  const std::string whole =
      formatVerdicts({{{"naming", 25}, 0.5, "Half.", {{"a.c", 3, "Rename."}}}});
  EXPECT_EQ(formatVerdicts(parseVerdicts(whole)), whole);
  for (size_t size = 0; size + 1 < whole.size(); ++size) {
    EXPECT_THROW(parseVerdicts(whole.substr(0, size)), std::runtime_error) << size;
  }
}

std::string logOf(const Strings& messages) {
  std::string log;
  for (const std::string& message : messages)
    log += cat("tree", log.size(), '\n', message, "\n", '\0');
  return log;
}

TEST(History, CountsInformativeMessages) {
  for (const char* message :
       {"Add undo", "fix bug in saving", "wip\n\nRefuses moves above the limit",
        "Añade el guardado", "保存機能を追加"}) {
    EXPECT_EQ(judgeHistory(logOf({message}), 4).fraction, 0.25) << message;
  }
  for (const char* message :
       {"", "Initial commit", "Update nim.cpp", "fixed some bugs", "asdf asdf",
        "Add files via upload", "commit 3", "final version", "more stuff"}) {
    EXPECT_EQ(judgeHistory(logOf({message}), 1).fraction, 0) << message;
  }
  EXPECT_EQ(judgeHistory(logOf({"Add undo", "Add hints", "Draw the board"}), 2).fraction, 1);
  EXPECT_EQ(judgeHistory("", 2).fraction, 0);
}

TEST(History, RepeatsAndEmptyCommitsCountOnce) {
  const Verdict repeated = judgeHistory(logOf({"Draw the board 1", "draw the board 2"}), 2);
  EXPECT_EQ(repeated.fraction, 0.5);
  EXPECT_TRUE(contains(repeated.summary, "\"draw the board 2\" repeats")) << repeated.summary;
  EXPECT_EQ(judgeHistory(logOf({"Add undo"}) + logOf({"Add hints"}), 2).fraction, 0.5);
}

}  // namespace
}  // namespace parlor
