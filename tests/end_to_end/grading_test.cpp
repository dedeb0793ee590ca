// An instructor's runs: wrong calls, the cache, interruptions, regrades, policy and shards.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

using Grading = Workplace;

const std::string kGrade = "parlor grade lab class --out out";

TEST_F(Grading, AWrongCallSaysWhatToDo) {
  EXPECT_HOLDS(expectStatus(2, "parlor"), "The commands are");
  EXPECT_HOLDS(expectStatus(2, "parlor grde"), "Did you mean \"grade\"?");
  EXPECT_HOLDS(expectStatus(2, "parlor grade nim"), "parlor grade nim submissions.zip");
  EXPECT_HOLDS(expectStatus(2, "parlor grade fortytwo ."), "Did you mean \"forty_two\"?");
  EXPECT_HOLDS(expectStatus(2, "parlor grade nim nowhere"), "nowhere");
  EXPECT_HOLDS(expectStatus(2, "parlor grade nim . --shard 0/2"), "2/8");
  EXPECT_HOLDS(expectStatus(2, "parlor report nowhere"), "no finished run");
  EXPECT_HOLDS(succeed("parlor grade --help"), "Examples:");
  EXPECT_TRUE(fs::is_empty(here()));
}

TEST_F(Grading, AClassGivesATableAndOneSubmissionItsFeedback) {
  makeLab(1);
  write({{"class/empty/notes.pdf", "%PDF"},
         {"late/sum.c", read("lab/example_class/bo_example/sum.c")}});
  succeed(
      "cp -r lab/example_class/ada_example .; tar czf class/ada.tar.gz ada_example; parlor grade "
      "lab class");
  EXPECT_HOLDS(succeed("parlor grade lab late"), "Total: 4000000000");
  EXPECT_EQ(replaceAll(read("grades/lab/grades.csv"), "\r", ""),
            "student,score,max_score,grade,status,adding,edges\nada,10,10,A,graded,6,4\nempty,0,10,"
            "F,unreadable,0,0\n"
            "late,8,10,B,graded,6,2\ns1,10,10,A,graded,6,4\n");
  EXPECT_HOLDS(succeed("parlor replay grades/lab late"), "2000000000 2000000000");
}

TEST_F(Grading, TheCFileCountsAndADoubtIsFlaggedIfItCostsMarks) {
  makeLab(4);
  const std::string right = read("lab/reference/sum.c");
  write({{"class/s1/sum.cpp", ""},
         {"class/s2/sum.cpp", "int main() { return 1; }"},
         {"class/s3/sum.c", "// Jos\xe9\n" + right},
         {"class/s4/sum.c", replaceAll(right, "Total", "\xd1\xf3\xec\xec\xe0")}});
  succeed(
      "sed -i 's/{sum: sum.c}/{sum: sum.cpp}/' lab/exercise.yaml; mv lab/starter/sum.c "
      "lab/starter/sum.cpp; " +
      kGrade);
  Strings all;
  for (const char* student : {"s1", "s2", "s3", "s4"})
    all.push_back(cat(resultOf(student).score, '/', resultOf(student).review.size()));
  EXPECT_EQ(all, (Strings{"10/0", "10/1", "10/0", "0/1"}));
}

TEST_F(Grading, GradesInsideTheClassAreNoStudent) {
  makeLab(2);
  succeed("cd class; parlor grade ../lab .; parlor grade ../lab .");
  EXPECT_EQ(splitLines(read("class/grades/lab/grades.csv")).size(), 3U);
}

TEST_F(Grading, ExportsInsideTheClassAreNoStudent) {
  makeLab(2);
  succeed(kGrade + "; parlor export out --similarity class/code; parlor handout lab class/given");
  succeed("rm -r class/given");
  EXPECT_HOLDS(succeed(kGrade), "\"code\" was not graded: Parlor wrote it.");
  EXPECT_EQ(splitLines(read("out/grades.csv")).size(), 3U);
}

TEST_F(Grading, EditedFeedbackIsKept) {
  makeLab(2);
  succeed(kGrade + "; echo See me. >>out/students/s1/feedback.txt; parlor report out");
  EXPECT_HOLDS(read("out/earlier/students-s1-feedback.txt"), "See me.");
  EXPECT_EQ(succeed("parlor report out >/dev/null; ls out/earlier"), "students-s1-feedback.txt\n");
}

TEST_F(Grading, NoStudentsBuildFileIsLeftForBazelToFind) {
  makeLab(2);
  write({{"class/s1/BUILD", "cc_binary(name = 'sum')\n"}});
  succeed(kGrade);
  EXPECT_EQ(succeed("find out -name 'BUILD*'"), "");
}

TEST_F(Grading, TheCacheChangesNothingAndMissesNoChange) {
  makeLab(2);
  const auto cached = [&] { return readFolder(here() / "out/.parlor/cache/results").size(); };
  succeed(cat(kGrade, "; cp -r out first; ", kGrade, "; diff -r first out; ", kGrade,
              " --no-cache; diff -r first out"));
  EXPECT_EQ(cached(), 3U);  // With the reference.

  succeed("cp lab/example_class/bo_example/sum.c class/s2");
  EXPECT_HOLDS(succeed(kGrade), "s2");
  EXPECT_EQ(cat(cached(), ' ', resultOf("s2").score), "4 8");
  succeed("rm lab/cases/edges/large.*; " + kGrade);
  EXPECT_EQ(resultOf("s2").score, 10);
}

TEST_F(Grading, ARegradeNeedNotLowerAndLosesNobody) {
  makeLab(3);
  succeed(cat(kGrade, "; cp lab/example_class/bo_example/sum.c class/s1; rm -r class/s3; ", kGrade,
              " --never-lower; parlor report out"));
  EXPECT_EQ(resultOf("s1").score, 10);
  EXPECT_HOLDS(read("out/earlier/s3/results.json"), "\"score\": 10");
  succeed(kGrade);
  EXPECT_EQ(resultOf("s1").score, 8);
}

TEST_F(Grading, PolicySurvivesRegradesAndRunsNoCode) {
  makeLab(2);
  write({{"rules/roster.csv", "student\ns1\ns2\ns9\n"}});
  succeed(kGrade + " --policy rules");
  write({{"rules/marks.csv", "student,task,points,reason\ns1,edges,1,Copied from the board\n"}});
  succeed("rm -r out/.parlor/cache; parlor report out; test ! -e out/.parlor/cache");
  EXPECT_EQ(resultOf("s1").score, 7);
  succeed(kGrade);
  EXPECT_EQ(cat(resultOf("s1").score, ' ', statusName(resultOf("s9").status)), "7 missing");
}

TEST_F(Grading, AfterASignalTheSameCommandCarriesOn) {
  makeLab(24);
  succeed("parlor grade lab class --out whole");
  for (const std::string signal : {"INT", "KILL"}) {
    succeed(cat("rm -rf out; set -m; ", kGrade,
                " & until [ $(ls out/.parlor/cache/results 2>/dev/null | wc -l) -ge 3 ]; do sleep "
                "0.01; done\n",
                "kill -", signal, " $!; if wait $!; then exit 1; fi"));
    EXPECT_EQ(fs::is_empty(scratch()), signal == "INT");
    // A killed run's children hold its folder until they have died, which takes a moment.
    succeed(cat("find '", scratch().string(),
                "' -mindepth 1 -maxdepth 1 -type d -exec flock {} true ';'"));
    succeed(kGrade + "; diff -r whole out");
    EXPECT_EQ(succeed(cat("find '", scratch().string(), "' -mindepth 1 -ls")), "") << signal;
  }
}

TEST_F(Grading, AWriteThatFailsLeavesEarlierGradesWhole) {
  makeLab(2);
  succeed(kGrade +
          "; cp -r out/students before; cp out/grades.csv .; rm -r class/s2; echo "
          "'student\ns1\ns7' >out/roster.csv");
  // No file may grow past 1 KB, as on a full disk.
  EXPECT_HOLDS(expectStatus(1, "mkdir rules; mv out/roster.csv rules; ulimit -f 1; " + kGrade +
                                   " --policy rules"),
               "could not write");
  succeed(
      "diff -r before/s1 out/students/s1; cmp grades.csv out/grades.csv; test -z \"$(find out "
      "-name '.part-*')\"");
}

TEST_F(Grading, TwoRunsIntoOneFolderTakeTurns) {
  makeLab(6);
  // The first is held still while it has the folder, so the two overlap on any machine.
  succeed(R"(
    parlor grade lab class --out alone
    parlor grade lab class --out out & first=$!
    trap 'kill -CONT $first 2>/dev/null || true' EXIT
    until [ -e out/.parlor/busy ]; do kill -0 $first; sleep 0.01; done
    kill -STOP $first
    parlor grade lab class --out out >second.txt 2>&1 & second=$!
    until grep -qs 'Waiting for another run' second.txt; do kill -0 $second; sleep 0.01; done
    sleep 1
    test ! -e out/grades.csv
    cp second.txt meanwhile.txt
    kill -CONT $first
    wait $first
    wait $second
    diff -r alone out)");
  EXPECT_EQ(splitLines(read("meanwhile.txt")).size(), 1U);
  EXPECT_HOLDS(read("second.txt"), "6 students: 6 graded");
}

TEST_F(Grading, MergedShardsEqualOneRun) {
  makeLab(4);
  write({{"class/s2/sum.c", "int main(void) { return 0; }"}});
  const std::string task = "bash $PARLOR_HOME/tools/package/scripts/slurm_array.sh 3 lab class\n";
  succeed(cat(kGrade, "\nSLURM_ARRAY_TASK_ID=1 ", task, "SLURM_ARRAY_TASK_ID=3 ", task));
  EXPECT_HOLDS(expectStatus(1, "parlor merge grades/lab-shard-*"), "shard 2/3");
  succeed(cat("SLURM_ARRAY_TASK_ID=2 ", task,
              "parlor merge grades/lab-shard-*; diff -r -x .parlor out grades/lab"));
  EXPECT_HOLDS(succeed("parlor replay grades/lab s2 adding"), "wrong output");
  EXPECT_HOLDS(
      expectStatus(
          2, "parlor grade lab class --shard 1/2 --out half; parlor merge half grades/lab-shard-*"),
      "another split");
}

TEST_F(Grading, MergeKeepsThePolicyAndRefusesAStaleShard) {
  makeLab(2);
  write({{"rules/marks.csv", "student,task,points,reason\ns1,adjust,-3,By e-mail\n"}});
  const std::string shard = "parlor grade lab class --policy rules --shard ";
  const std::string merge = "parlor merge grades/lab-shard-* --out out";
  succeed(cat(shard, "1/2; ", shard, "2/2; ", merge));
  EXPECT_EQ(resultOf("s1").score, 7);
  EXPECT_HOLDS(expectStatus(2, cat("echo >>class/s2/sum.c; ", shard, "1/2; ", merge)),
               "another download");
  expectStatus(1, cat("echo wrong >lab/cases/adding/three.out; ", shard, "2/2"));
  EXPECT_HOLDS(expectStatus(1, merge), "shard 2/2");
}

TEST_F(Grading, StoredGradesAreNeverScoredByAnotherRubric) {
  makeLab(2);
  succeed(kGrade + "; cp out/grades.csv .; cp -r lab other");
  EXPECT_HOLDS(expectStatus(2, "parlor grade other class/s1 --out out"), "Name that exercise");
  succeed("sed -i 's/id: edges/id: limits/' lab/exercise.yaml");
  EXPECT_HOLDS(expectStatus(2, "parlor report out"), "Grade the whole class again");
  EXPECT_HOLDS(expectStatus(2, "parlor grade lab class/s1 --out out"),
               "Grade the whole class again");
  EXPECT_HOLDS(expectStatus(2, "rm -r lab; parlor report out"), "Put it back");
  succeed("cmp grades.csv out/grades.csv");
}

TEST_F(Grading, NothingOfAnothersIsOverwritten) {
  makeLab(2);
  write({{"site/index.html", "mine"}});
  EXPECT_HOLDS(expectStatus(2, "parlor grade lab class --out site"), "did not write");
  succeed("for s in s1 s2; do parlor grade lab class/$s/sum.c --out out; done");
  EXPECT_EQ(resultOf("s1").score + resultOf("s2").score, 20);
}

TEST_F(Grading, TheGradersOwnFailureIsAnErrorAndNoZero) {
  makeLab(2);
  write({{"lab/suite",
          cat("#!/bin/sh\ncd $TMPDIR; cat >job; grep -q 'Example 2' job && kill -SEGV $$\nexec ",
              kitPath("tools/grader/generic_suite").string(), " --job <job\n")}});
  expectStatus(1, "chmod +x lab/suite; " + kGrade);
  EXPECT_HOLDS(read("out/grades.csv"), "s1,10,10,A,graded");
  EXPECT_HOLDS(read("out/grades.csv"), "s2,,10,,error");
}

TEST_F(Grading, NobodyIsGradedIfTheReferenceFails) {
  makeLab(1);
  write({{"lab/cases/adding/three.out", "Total: 7\n"}});
  EXPECT_HOLDS(expectStatus(1, kGrade), "reference solution does not earn full marks");
  EXPECT_FALSE(fs::exists(here() / "out/grades.csv"));
}

}  // namespace
}  // namespace parlor
