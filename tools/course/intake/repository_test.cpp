#include "tools/course/intake/repository.h"

#include "tools/course/intake/fixture_test.h"

namespace parlor {
namespace {

class Rewinding : public Intake {
 protected:
  // A commit a day from 1 March, each laid over the last. Those of the first three days are in
  // time.
  Upload rewound(const std::vector<Files>& commits) {
    const fs::path clone = folder({});
    int day = 0;
    for (const Files& files : commits) {
      writeFolder(clone, files);
      const std::string script =
          cat("git init -q && git add -A && GIT_COMMITTER_DATE=2026-03-0", ++day,
              "T09:00:00Z git -c user.name=Example -c user.email=a@example.edu commit -qm Work");
      EXPECT_TRUE(run({.arguments = {"sh", "-c", script}, .folder = clone}).succeeded());
    }
    Upload upload = {.parts = {{clone}}};
    const auto isInTime = [](const Moment& it) { return formatMoment(it) < "2026-03-04"; };
    rewindUpload(upload, exercise_, isInTime, Confinement(folder({}, "checkout")));
    return upload;
  }

  const Files template_ = {{"maze.cpp", kStarter}, {"README.md", "Lab"}, {"tests/t.h", "int t;"}};
  const Files settings_ = {{".classroom50.yaml", "a: b"}, {".github/workflows/a.yml", "a: b"}};
  const Files readme_ = {{"README.md", "Ada"}};
};

TEST_F(Rewinding, TheStarterIsNoHandIn) {
  const Upload late = rewound({template_, settings_, readme_, work_});
  EXPECT_EQ(late.who.submittedAt, "2026-03-04T09:00:00+00:00");
  EXPECT_EQ(load(late).files.at("maze.cpp"), kWork);

  const Upload inTime = rewound({settings_, work_, readme_, {{"maze.cpp", kOther}}});
  EXPECT_EQ(inTime.who.submittedAt, "2026-03-03T09:00:00+00:00");
  EXPECT_EQ(load(inTime).files.at("maze.cpp"), kWork);
  EXPECT_TRUE(load(inTime).files.contains(".git/HEAD"));

  EXPECT_TRUE(contains(load(rewound({{{"maze.cpp", kStarter}}, readme_})).unreadable, "starter"));
}

}  // namespace
}  // namespace parlor
