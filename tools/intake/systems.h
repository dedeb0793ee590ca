// The names that course systems give to the files of a download.
#pragma once

#include <optional>

#include "tools/intake/intake.h"

namespace parlor {

// A file or folder at the top of a download.
struct Listed {
  std::string name;
  bool folder = false;
};

// What such a name says.
struct Label {
  Identity who;
  std::string file;      // The student's own name for it; empty for a folder, or for a receipt.
  std::string attempt;   // The same for the files of one attempt. Later ones sort later.
  bool receipt = false;  // The system's own record of an attempt.
};

// Nothing if `system` would not give this name.
std::optional<Label> readLabel(std::string_view system, const Listed& listed);

// "canvas", "moodle", "blackboard", "brightspace" or "gradescope"; "" for any other folder.
std::string recognizeSystem(const std::vector<Listed>& listing);

// Takes the files that the system named out of `listing`, and gives each student's last attempt.
std::vector<Upload> takeUploads(const std::string& system, const fs::path& folder,
                                std::vector<Listed>& listing);

}  // namespace parlor
