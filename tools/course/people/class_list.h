// Joins the uploads to the roster.
#pragma once

#include <optional>
#include <set>

#include "tools/course/people/directory.h"
#include "tools/course/results/result.h"

namespace parlor {

// One row of the grades.
struct Seat {
  Identity who;                        // With the roster's name and ids.
  const HandIn* handIn = nullptr;      // Their own or their group's; null if there is none.
  std::string copiedFrom;              // The student whose upload that is, if not their own.
  std::optional<std::string> ownName;  // The download's, if the roster's took its place.
  Strings rosterAliases;               // Those of `who.aliases` that the roster added.
  Strings review;
  Strings open;                    // As in a Result.
  const Person* person = nullptr;  // On the roster; for a group's upload, its first member.
  std::string handedInBy;          // As in a Result.
  std::string rosterName;
  std::string group;
  bool isGroup = false;  // The upload is named after a group.
};

class ClassList {
 public:
  // Seats each upload. With `wholeClass`, also those on the roster who handed nothing in, or who
  // share their group's upload. Each of `earlier` is seated too, if need be as missing.
  // `handIns` must outlive this.
  ClassList(const Directory& roster, const std::vector<HandIn>& handIns,
            const std::vector<Identity>& earlier, bool wholeClass);

  const std::vector<Seat>& seats() const { return seats_; }  // Sorted by student.

  // The seats of the student or group that a person means by `who`; none if there is no such.
  // Throws BadValue if it could be either of two students.
  Directory::Match find(const std::string& who) const;

  bool knows(const std::string& who) const { return !directory_.find(who).people.empty(); }

  bool hasLeft(const std::string& who) const;

  // What to say where find() finds nobody.
  std::string whyUnknown(const std::string& who) const;

  // The seat of somebody from an earlier run.
  std::optional<size_t> seatOf(const Identity& who) const;

 private:
  using Uploads = std::vector<size_t>;  // In seats_.

  void seatUpload(const HandIn& handIn);
  void noteStrangeNames();
  void noteClashes();
  bool differ(const Uploads& uploads) const;
  void seatWithoutUpload(const Person& person);
  void shareUpload(const Uploads& uploads, const Person& person, Seat& seat) const;
  void add(Seat seat);
  void index();

  const Directory& roster_;
  std::vector<Seat> seats_;
  Uploads strangers_;  // Those that are not named like the person whose id they have.
  Strings unmatched_;  // The ids, in quotes, of those that are nobody's for sure.
  bool isOfGroups_ = false;
  std::set<std::string> taken_;  // The seats' ids, in lower case.
  std::map<size_t, Uploads> byPerson_;
  std::map<std::string, Uploads> byGroup_;  // By columnKey().
  Directory directory_;                     // Of the seats.
};

}  // namespace parlor
