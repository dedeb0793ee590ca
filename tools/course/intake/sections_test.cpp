// A class in sections is graded whole, and a student's own folders are not students.
#include <rapidcheck.h>

#include "tools/course/intake/fixture_test.h"

namespace parlor {
namespace {

class Sections : public Intake {
 protected:
  static Files workIn(const std::string& folders) {
    Files files;
    for (const std::string& name : splitWords(folders)) files[name + "/maze.cpp"] = kWork;
    return files;
  }

  // "monday:ada monday:ben", for a folder and a zip, which must agree.
  std::string seats(const Files& files) {
    Strings both;
    for (const fs::path& path : {folder(files, "class"), archive(files, "class.zip")}) {
      Strings found;
      for (const Upload& upload : find(path).uploads) {
        found.push_back(cat(upload.who.section, ':', upload.who.student));
        EXPECT_EQ(load(upload).files, work_) << found.back();
      }
      both.push_back(join(found, " "));
    }
    EXPECT_EQ(both[0], both[1]);
    return both[0];
  }
};

TEST_F(Sections, AreToldByTheirStudents) {
  EXPECT_EQ(seats(workIn("A/ada A/ben B/cleo B/dev")), "A:ada A:ben B:cleo B:dev");
  EXPECT_EQ(seats(workIn("w/1/hw1/ada w/1/hw1/ben w/2/hw1/cleo/src")), "1:ada 1:ben 2:cleo");
  EXPECT_EQ(seats(workIn("s1/s2 s1/s3 s4/s5 s4/s6 eve")), ":eve s1:s2 s1:s3 s4:s5 s4:s6");
  EXPECT_EQ(seats(workIn("lab1/101 lab1/102 lab2/103/v1 lab2/103/v2")),
            "lab1:101 lab1:102 lab2:103");
}

TEST_F(Sections, OfOneStudentAreToldByTheirNames) {
  EXPECT_EQ(seats(workIn("monday/ada Section_B/ben/project")), "monday:ada Section_B:ben");
  EXPECT_EQ(seats({{"mon/ada.cpp", kWork}, {"tue/ben.zip", zipped(work_)}}), "mon:ada tue:ben");
  EXPECT_EQ(seats(workIn("north/mon/ada north/tue/ben south/mon/cleo")),
            "north/mon:ada north/tue:ben south/mon:cleo");
}

TEST_F(Sections, MayBeArchivesAndDownloads) {
  const std::string canvas = zipped({{"ada_101_9001_maze.cpp", kWork}});
  EXPECT_EQ(seats({{"A.zip", zipped(workIn("A/ada A/ben"))},
                   {"B/all.zip", zipped(workIn("cleo dev"))},
                   {"C.zip", zipped({{"w/inner.zip", zipped(workIn("eve fay"))}})}}),
            "A:ada A:ben B:cleo B:dev C:eve C:fay");
  EXPECT_EQ(seats({{"A/submissions.zip", canvas},
                   {"B.zip", zipped(workIn("Ben_7_assignsubmission_file"))},
                   {"gradebook_C_Lab_2026-03-10-09-00-00.zip",
                    zipped({{"Lab_cleo_attempt_2026-03-09-10-00-00_maze.cpp", kWork}})}}),
            "A:101 B:7 gradebook_C_Lab_2026-03-10-09-00-00:cleo");
}

TEST_F(Sections, AreNotAStudentsOwnFolders) {
  for (const char* folders :
       {"ada/v1 ada/v2 ben", "ada/draft ada/final ben/try1 ben/try2", "ada/one ada/two ben",
        "ada/left ada/right ben/left ben/right", "ada/mygame ben/labyrinth",
        "ada/ada_v1 ada/ada_v2 ben/puzzle", "ada/2026-03-08 ada/2026-03-09 ben/1 ben/2"}) {
    EXPECT_EQ(seats(workIn(folders)), ":ada :ben") << folders;
  }
  Files clones = workIn("ada/fast ada/slow ben/puzzle");
  clones["ada/.git/config"];
  EXPECT_EQ(seats(clones), ":ada :ben");
}

TEST_F(Sections, KeepBothUploadsOfOneIdAndNameWhatIsLeft) {
  Files files = workIn("A/ada A/ben B/ada B/cleo");
  files["B/ada/maze.cpp"] = kOther;
  files["B/list.txt"] = "x";
  const Download download = find(folder(files, "class"));
  ASSERT_EQ(students(download), (Strings{"ada", "ada~2", "ben", "cleo"}));
  EXPECT_EQ(load(download.uploads[1]).files.at("maze.cpp"), kOther);
  EXPECT_TRUE(mentions(load(download.uploads[1]).review, "B/ada"));
  EXPECT_TRUE(mentions(download.notes, "B/list.txt"));
}

TEST_F(Sections, HoldEveryStudentOnceHoweverTheyAreWrapped) {
  const auto wrapper = rc::gen::elementOf(Strings{"", "hw1/", "submissions/", "Lab 2/maze/"});
  EXPECT_TRUE(rc::check([&] {
    Files files;
    Strings expected;
    for (const char* day : {"monday/", "friday/"}) {
      const std::string section = day + *wrapper;
      for (int left = *rc::gen::inRange(1, 4); left > 0; --left) {
        expected.push_back(cat("pat", expected.size()));
        files[cat(section, expected.back(), '/', *wrapper, "maze.cpp")] = kWork;
      }
    }
    RC_ASSERT(students(find(folder(files, "class"))) == expected);
  }));
}

}  // namespace
}  // namespace parlor
