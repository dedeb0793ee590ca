// An empty folder in which a test runs `parlor` as a user would.
#pragma once

#include <gtest/gtest.h>

#include "tools/course/results/result.h"
#include "tools/engine/process/process.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {

class Workplace : public testing::Test {
 protected:
  Workplace();

  // Runs a bash script in the folder, with `parlor` on its PATH. Both streams are `output`.
  Outcome shell(const std::string& script) const;

  // The same, for a script that must end with this status. Returns what it printed.
  std::string expectStatus(int status, const std::string& script) const;
  std::string succeed(const std::string& script) const { return expectStatus(0, script); }

  void write(const Files& files) const { writeFolder(here(), files); }
  std::string read(const std::string& file) const { return readFile(here() / file); }
  Result resultOf(const std::string& student, const std::string& out = "out") const;

  // Writes the exercise of `parlor new` to lab/, and a class of correct, distinct programs to
  // class/.
  void makeLab(int students) const;

  fs::path here() const { return root_.path() / "here"; }
  fs::path scratch() const { return root_.path() / "tmp"; }  // Parlor's TMPDIR.

 private:
  TemporaryFolder root_{"/tmp"};
};

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)
#define ASSERT_HOLDS(text, part) ASSERT_PRED_FORMAT2(testing::IsSubstring, part, text)

}  // namespace parlor
