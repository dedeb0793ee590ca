// The one answer to who is who. Policy, export and replay all look people up here.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "tools/course/systems/identity.h"

namespace parlor {

// Finds people by what they are called, in any of the ways that files and systems spell it.
class Directory {
 public:
  // `system` is the one whose gradebook lists these people, if any.
  Directory() = default;
  explicit Directory(std::vector<Person> people, System system = System::kNone);

  using Places = std::vector<size_t>;  // In people().

  struct Match {
    enum class By { kId, kName, kGroup };
    Places people;  // More than one is a doubt, unless they are a group.
    By by = By::kId;
    std::string_view rule;  // The name of the one in match() that decided, if any.

    bool isGroup() const { return by == By::kGroup; }
  };

  // Whose an upload is. An id decides where one fits, and a name only where none does.
  Match match(const Identity& who) const;

  // Whom a person means by `text`: an id, a name, the start of an e-mail address, or a group.
  Match find(std::string_view text) const;

  // Whether most uploads have one person's id under a strange name, which must then be a group's.
  bool areOfGroups(const std::vector<Identity>& uploads) const;

  const std::vector<Person>& people() const { return people_; }

 private:
  enum class Key { kSpelling, kFirstId, kId, kOwnId, kMail, kName, kGroup };

  void enter(Key kind, const std::string& key, size_t person);
  Places lookUp(Key kind, const std::string& key) const;
  Places withId(std::string_view id) const;
  Places withAnyId(const Strings& ids) const;
  Places withOwnId(const Identity& who) const;
  Places withName(Key kind, std::string_view name) const;
  Places inGroupOf(const Identity& who) const;
  Match findFirst(const Strings& texts) const;

  std::vector<Person> people_;
  System system_ = System::kNone;
  bool hasOwnIds_ = false;
  std::map<std::pair<Key, std::string>, Places> index_;
};

// An id without what exports and spreadsheets do to it: #0042, ="0042", '0042, 42.0.
std::string plainId(std::string_view cell);

// Whether a download's `name` has nothing in common with this person's, or their group's.
bool isStrangeName(const std::string& name, const Person& person);

// Equal for ids that are the same but for what plainId() removes, letter case and leading zeros.
std::string idKey(std::string_view id);

}  // namespace parlor
