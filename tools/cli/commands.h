// The commands of `parlor`. Each returns the exit status; a wrong call throws UsageError.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// What the command line said. Each command uses a few of these.
struct Arguments {
  std::string exercise;
  std::string path;
  Strings paths;
  std::string out;
  std::string policy;
  std::string shard;
  std::string student;
  std::string test;
  std::string gradebook;
  std::string column;
  std::string moodleFeedback;
  std::string canvasFeedback;
  std::string similarity;
  std::string gradescopeResults;
  std::string hideUntil = "graded";
  Strings only;
  Strings markers;
  Strings forgotten;
  int jobs = 1;
  int minutes = 10;
  int round = 1;
  std::optional<size_t> sample;
  bool shared = false;
  bool one = false;
  bool wholeClass = false;
  bool noCache = false;
  bool noSandbox = false;
  bool neverLower = false;
  bool rightDownload = false;
  bool downloadOnly = false;
  bool all = false;
  bool course = false;
  bool practice = false;
  // A folder of grades remembers these, so a run may leave them unsaid.
  std::optional<bool> atDeadline;
  std::optional<bool> anonymous;
};

inline constexpr int kLeftOpen = 3;  // The status of an export that had to leave grades out.

int courseCommand(const Arguments& arguments);
int gradeCommand(const Arguments& arguments);
int reportCommand(const Arguments& arguments);
int mergeCommand(const Arguments& arguments);
int markCommand(const Arguments& arguments);
int questionsCommand(const Arguments& arguments);
int replayCommand(const Arguments& arguments);
int exportCommand(const Arguments& arguments);
int similarCommand(const Arguments& arguments);

int newCommand(const Arguments& arguments);
int verifyCommand(const Arguments& arguments);
int handoutCommand(const Arguments& arguments);
int gradescopeCommand(const Arguments& arguments);
int installCommand(const Arguments& arguments);
int packageCommand(const Arguments& arguments);
int doctorCommand(const Arguments& arguments);

// What the commands for one assignment and those for a course need of each other.
struct PublishOptions;
class GradeFolder;
fs::path placeForFilledCopy(const Arguments& arguments, const GradeFolder& folder,
                            const std::string& stem);
void gradeForCourse(const Arguments& arguments, const PublishOptions& options);
void refreshTermAround(const fs::path& gradesOfOne, const Arguments& arguments);
int exportTerm(const fs::path& course, const Arguments& arguments);

// Prints lines, made printable, on standard output. Of an empty text it prints nothing.
void say(std::string_view text);

}  // namespace parlor
