// All that differs between course systems: a row of traits each, in a file of its own.
#pragma once

#include <optional>

#include "tools/course/systems/gradebook.h"
#include "tools/course/systems/identity.h"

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
  std::string group;     // What may be the name of a group, beside that of whoever uploaded it.
  bool receipt = false;  // The system's own record of an attempt.
  bool isVague = false;  // People give such names too: "ada_2026_03_final.zip".
};

struct SystemTraits {
  System system = System::kNone;
  std::string name;   // In results.json.
  std::string title;  // For people.

  bool internalIds = false;     // Its ids mean nothing in another system's gradebook.
  bool numbersUploads = false;  // They are not even the student's, so may be another's on a roster.
  bool teamsShareIds = false;   // A team's number may equal a student's, so the name must agree.
  bool squashesNames = false;   // "exampleada"; the roster's name reads better.
  bool marksLateWork = false;   // What it does not mark was in time.
  bool namesOneMember = false;  // A group's upload has the group's name, and one member's id.
  bool groupsShareIds = false;  // Uploads with one id are one group's, whichever member made them.
  bool capsGrades = false;      // It skips a grade above the maximum.

  // Nothing if the system would not give a download's file this name.
  std::optional<Label> (*readLabel)(const Listed&) = nullptr;
  double leastShare = 0;  // Of a download's files that must have such names, vague or not.

  // Fills in the columns and students, or returns false if the table is not this system's. `named`
  // is the column that the user asked for.
  bool (*readGradebook)(Gradebook&, const std::string& named) = nullptr;
};

SystemTraits blackboard();
SystemTraits brightspace();
SystemTraits canvas();
SystemTraits moodle();
SystemTraits sakai();

// Those whose downloads are easiest to tell come first.
const std::vector<SystemTraits>& allSystems();
const SystemTraits& traitsOf(System system);

inline constexpr std::string_view kGradescopeMetadata = "submission_metadata.yml";

// In a student's folder of Sakai: what they attached, and what Sakai or a marker put there.
inline constexpr std::string_view kSakaiAttachments = "Submission attachment(s)";
bool isSakaisOwn(const std::string& name);

// The system that could have given most of these names.
System recognizeSystem(const std::vector<Listed>& listing);
std::optional<Label> readLabel(System system, const Listed& listed);

// For a roster that is Moodle's grading worksheet, in any language.
bool isMoodleWorksheet(const Table& table);
std::string participantNumber(const std::string& cell);  // Of "Participant 5531"; else "".

}  // namespace parlor
