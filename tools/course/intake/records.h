// What a download says of its students beside their work: in receipts, time stamps and lists.
#pragma once

#include "tools/course/intake/intake.h"
#include "tools/course/systems/systems.h"

namespace parlor {

// A file or folder of a download, and what its name says.
struct Labelled {
  Label label;
  std::string name;
};

// Blackboard's receipt gives the student's name and user name, and the own names of `files`.
void readReceipt(const fs::path& receipt, Identity& who, std::vector<Labelled>& files);

// Where there was no receipt, the user name is what follows the assignment's name. `prefixes` has
// the two together, for each upload.
void dropAssignmentName(std::vector<Upload>& uploads, const Strings& prefixes);

// Narrows each of Sakai's folders to what the student attached, and reads the time. Sakai also
// makes a folder for those who handed nothing in; they are taken out.
void readSakaiFolders(Download& download);

inline constexpr std::string_view kClassroomSettings = ".classroom50.yaml";
bool isClassroomClone(const fs::path& folder);
bool isClassroomList(std::string_view name);

// Tells whose the clones of Classroom 50 are, by the lists in `folders`, of which the first holds
// the clones. Each member of a team gets an upload of its clone, and staff get none. Returns false
// if the uploads are not such clones.
bool readClassroom(const std::vector<fs::path>& folders, Download& download);

// Clones of any classroom's repositories are all called ASSIGNMENT-LOGIN.
void addLogins(std::vector<Upload>& uploads);

}  // namespace parlor
