// People, as downloads and lists describe them.
#pragma once

#include <optional>

#include "tools/engine/base/text.h"

namespace parlor {

// The course systems. systems.h says how they differ.
enum class System { kNone, kCanvas, kMoodle, kBlackboard, kBrightspace, kGradescope, kSakai };

// Who handed something in, and when, as far as the download says.
struct Identity {
  std::string student;  // Unique in the class, valid UTF-8, and safe as a folder's name.
  std::string name;     // For people to read; may be empty.
  System system = System::kNone;
  Strings aliases;          // Other ids of the student: login, student number, e-mail.
  std::string submittedAt;  // "2026-03-09T16:07:31", with a zone if known; or empty.
  bool markedLate = false;  // By the course system.
  Strings partners;         // The other members of a group.
  std::string uploadName;   // Of a file of theirs in the download, if feedback goes back under it.
  std::string section;      // The part of the class that the download puts them in, if any.
};

// Somebody on a list: a roster, a gradebook or a class.
struct Person {
  Strings ids;  // Login, student number, e-mail; the most telling first.
  std::string name;
  std::string group;
  std::string ownId;      // In a gradebook, the id that its system's downloads carry too.
  std::string otherName;  // What else they may be called.
  std::string section;
  bool isStaff = false;
  std::optional<long long> joined;  // On the course's clock; see Moment::clock.
  bool hasLeft = false;

  // What Moodle's worksheet says of their work. The times are spelled as `submittedAt` is.
  std::string lastModified;
  std::string extendedUntil;
  bool isDraft = false;
};

// Any text made fit for Identity::student, but for being unique.
std::string studentId(std::string_view text);

// What stands for a student's id, or the name of a file, where a marker should not see it.
std::string pseudonym(std::string_view text);

// "Ada Example (ada)", or "ada" if there is no other name.
std::string displayName(const Identity& who);

}  // namespace parlor
