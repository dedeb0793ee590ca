// From what an instructor downloads to one tidy submission per student. docs/intake.md has the
// layouts, the repairs and the limits. Nothing here changes what it reads.
#pragma once

#include "tools/course/systems/identity.h"
#include "tools/engine/model/submission.h"

namespace parlor {

enum class Grouping { kGuess, kOne, kClass };

// What one student sent, as it lies in the download: whose it is and where, but not yet opened.
struct Upload {
  struct Part {
    fs::path path;     // A file or a folder.
    std::string name;  // The student's own name for it; empty for a folder that is the whole.
  };
  Identity who;
  std::vector<Part> parts;
  Submission known;  // What is known without opening the parts; it has no files.
};

struct Download {
  bool single = false;          // One submission, not a class. A team's is each member's upload.
  std::vector<Upload> uploads;  // Sorted by student.
  Strings notes;                // For the instructor: whatever belongs to nobody.
};

// Finds the students in a file, folder or archive. A class's archive is unpacked into `scratch`,
// which must outlive the uploads. Throws UsageError if `path` is absent, or is a class that is
// empty or cannot be opened.
Download findUploads(const fs::path& path, const Exercise& exercise, Grouping grouping,
                     const fs::path& scratch);

// The first files of an upload, with their sizes, as far as it can be opened.
Strings listUpload(const Upload& upload);

// Reads and tidies an upload. The files are named as the exercise names them, and their paths are
// safe to write. A bad upload comes back `unreadable`, and one that the machine keeps closed with
// `trouble`. May be called from several threads.
Submission loadSubmission(const Upload& upload, const Exercise& exercise);

// Whether an upload has work on the exercise's code, and not only a report or the starter. One that
// the machine keeps closed may have.
bool holdsOwnCode(const Upload& upload, const Exercise& exercise);

}  // namespace parlor
