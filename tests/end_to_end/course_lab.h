// An instructor's own exercise in lab/, and students' work on it.
#pragma once

#include "tests/end_to_end/workplace.h"

namespace parlor {

class CourseLab : public Workplace {
 protected:
  void writeRubric(const std::string& keys) const {
    write({{"lab/exercise.yaml", "name: lab\n" + keys}});
  }

  // The student hands in the reference's file, with one change.
  void handIn(const std::string& student, const std::string& file, const std::string& find = "",
              const std::string& replacement = "") const {
    const std::string text = read("lab/reference/" + file);
    ASSERT_HOLDS(text, find);
    write({{cat("class/", student, '/', file),
            find.empty() ? text : replaceAll(text, find, replacement)}});
  }

  std::string grade(int status = 0) const {
    return expectStatus(status, "parlor grade lab class --class --out out");
  }
  double scoreOf(const std::string& student) const { return resultOf(student).score; }
  std::string feedbackOf(const std::string& student) const {
    return read(cat("out/students/", student, "/feedback.txt"));
  }

  // Writes the handout to given/, and returns all in it that a student can read.
  std::string handOut() const {
    succeed("parlor handout lab given");
    return succeed("cat given/.parlor/manifest $(find given/visible_tests given/starter -type f)");
  }
  void expectCheckToPassTheReference() const {
    expectStatus(1, "given/check");
    succeed("cp -r lab/reference/. given/starter/lab; given/check");
  }
};

}  // namespace parlor
