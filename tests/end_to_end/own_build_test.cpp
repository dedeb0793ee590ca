// Work that brings its own Makefile or CMakeLists.txt.
#include "tests/end_to_end/course_lab.h"

namespace parlor {
namespace {

class OwnBuilds : public CourseLab {
 protected:
  void writeLab(const std::string& tool, const std::string& file, const std::string& text) const {
    writeRubric(cat("build: ", tool, R"(
programs: {area: area.c}
tasks:
  - {id: runs, points: 8, cases: cases, visible: true}
  - {id: tidy, points: 2, build_checks: [rebuilds, cleans]}
)"));
    write({{"lab/cases/1.out", "12\n"},
           {"lab/starter/area.c", "int main(void) {}\n"},
           {"lab/reference/" + file, text}});
    writeFolder(here() / "lab/reference", kSources);
  }

  void handInBuild(const std::string& student, const std::string& file,
                   const std::string& find = "", const std::string& replacement = "") const {
    writeFolder(here() / "class" / student, kSources);
    handIn(student, file, find, replacement);
  }

  const Files kSources = {{"area.c",
                           "#include <stdio.h>\n#include \"side.h\"\nint main(void) { "
                           "printf(\"%d\\n\", side() * WIDTH); }\n"},
                          {"side.h", "int side(void);\n"},
                          {"side.c", "#include \"side.h\"\nint side(void) { return 3; }\n"}};
};

TEST_F(OwnBuilds, AMakefileIsRunAndChecked) {
  writeLab("make", "Makefile",
           "CFLAGS = -DWIDTH=4\narea: area.o side.o\n\t$(CC) -o area area.o side.o\narea.o side.o: "
           "side.h\n"
           "clean:\n\trm -f area *.o\n");
  handInBuild("right", "Makefile", "$(CC)", "/usr/bin/gcc");
  handInBuild("no_header", "Makefile", "area.o side.o: side.h", "area.o: side.h");
  handInBuild("always", "Makefile", "clean:", ".PHONY: area\nclean:");
  handInBuild("untidy", "Makefile", "area *.o", "area");
  handInBuild("spaces", "Makefile", "\t$(CC)", "    $(CC)");
  handInBuild("mistake", "Makefile", "-DWIDTH=4", "");
  write({{"class/mistake/area", "#!/bin/sh\necho 12\n"}});
  for (const auto& [name, text] : kSources) write({{"class/nested/work/src/" + name, text}});
  write({{"class/nested/work/makefile",
          "all: bin/area\nbin/area: src/*.[ch]\n\tmkdir -p bin; cc -DWIDTH=4 src/*.c -o "
          "$@\nclean:\n\trm -r bin\n"}});
  handInBuild("in_bin", "Makefile");
  write({{"class/in_bin/Makefile",
          "P = bin/area\n$(P): *.[ch]\n\tmkdir -p bin; cc -DWIDTH=4 *.c -o $@\nclean:\n\trm -r "
          "bin\n"}});
  handInBuild("renamed", "Makefile", "area.o", "main.o");
  succeed("mv class/renamed/area.c class/renamed/main.c");
  grade();
  for (const char* student : {"right", "nested", "in_bin", "renamed"})
    EXPECT_EQ(scoreOf(student), 10) << feedbackOf(student);
  EXPECT_EQ(resultOf("right").review, Strings());
  for (const char* student : {"no_header", "always", "untidy"})
    EXPECT_EQ(scoreOf(student), 9) << student;
  EXPECT_HOLDS(feedbackOf("no_header"), "side.c was not compiled again");
  EXPECT_HOLDS(feedbackOf("untidy"), "area.o, side.o");
  EXPECT_HOLDS(feedbackOf("spaces"), "must start with a tab");
  EXPECT_EQ(scoreOf("mistake"), 0);
  EXPECT_HOLDS(feedbackOf("mistake"), "area.c, line 3");
  handOut();
  expectCheckToPassTheReference();
  EXPECT_HOLDS(succeed("given/play"), "12");
  succeed("given/submit; tar -tf given/lab-submission.tar.gz | grep Makefile");
}

TEST_F(OwnBuilds, AMakefileIsStudentCode) {
  writeLab("make", "Makefile",
           "area: area.c side.c side.h\n\tcc -DWIDTH=4 *.c -o area\nclean:\n\trm area\n");
  write({{"lab/cases/1.in", "canary"}});
  handInBuild("reader", "Makefile", "cc -D",
              cat("cat ", here().string(), "/lab/cases/1.in >&2; touch ", here().string(),
                  "/mark; false -D"));
  handInBuild("crowd", "Makefile", "cc -D",
              "for i in $$(seq 200); do sleep 3 & done; wait; false -D");
  grade();
  EXPECT_FALSE(contains(read("out/students/reader/results.json"), "canary"));
  EXPECT_FALSE(fs::exists(here() / "mark"));
  EXPECT_EQ(resultOf("crowd").status, Status::kGraded);
  EXPECT_HOLDS(feedbackOf("crowd"), "over 128 processes");
}

TEST_F(OwnBuilds, CMakeIsRunWithItsLibraries) {
  writeLab("cmake", "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.10)
project(area C)
add_library(side STATIC side.c)
add_executable(area area.c)
target_compile_definitions(area PRIVATE WIDTH=4)
target_link_libraries(area side)
)");
  handInBuild("shared", "CMakeLists.txt", "STATIC", "SHARED");
  handInBuild("rubbish", "CMakeLists.txt", "add_executable", "add_program");
  grade();
  EXPECT_EQ(scoreOf("shared"), 10) << feedbackOf("shared");
  EXPECT_EQ(scoreOf("rubbish"), 0);
  EXPECT_HOLDS(feedbackOf("rubbish"), "add_program");
}

}  // namespace
}  // namespace parlor
