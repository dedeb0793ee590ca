// How a download relates to what a folder of grades already holds.
#pragma once

#include "tools/course/policy/policy.h"

namespace parlor {

// Of things that have a `who`.
template <typename Thing>
std::map<std::string, const Thing*> byStudent(const std::vector<Thing>& things) {
  std::map<std::string, const Thing*> found;
  for (const Thing& thing : things) found[thing.who.student] = &thing;
  return found;
}

std::string hashOfDownload(const std::vector<HandIn>& handIns);

// Two signs that it is the download of another assignment. Each gives a sentence, or "".
std::string signOfEarningNothing(const std::vector<Result>& results);
std::string signOfEarningLess(const std::vector<Result>& before, const std::vector<Result>& after);

// Opens the grades of each section of several students from which nobody has an upload.
void openAbsentSections(std::vector<Result>& results);

// The hand-in among `others` that is from the same person as `who`, or null.
const HandIn* uploadOfSamePerson(const Identity& who, const std::vector<HandIn>& others,
                                 const Directory& roster);

// Makes an upload that comes by itself the same student's as `old`.
void takePlaceOf(const HandIn& old, HandIn& handIn);

// Whether an upload that was added by itself still stands, given the student's upload in a
// download. It gives way only to one that the folder has not seen, and that is not older.
bool outlasts(const HandIn& added, const HandIn* downloaded);

}  // namespace parlor
