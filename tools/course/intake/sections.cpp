#include "tools/course/intake/sections.h"

#include <algorithm>
#include <set>

#include "tools/course/intake/layout.h"
#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

constexpr size_t kDeepestWrapper = 3;

// What students call their own folders.
const Strings kWorkWords = splitWords(
    "v ver version rev final draft old older new newer latest first second third last backup bak "
    "copy of attempt try retry fixed fix updated update working broken original orig wip temp tmp "
    "part q question task step ex exercise problem bonus extra credit hw homework lab assignment "
    "project proj submission resubmission submit handin upload solution answer starter template "
    "code work files program main master my mine folder untitled archive cpp abgabe aufgabe "
    "versuch ejercicio entrega practica exercice tp");
// And what is around a class, wherever it stands in a name.
const Strings kDownloadWords = {"submissions", "download", "export", "gradebook", "students"};
const Strings kSectionWords = splitWords(
    "section sect sec tutorial recitation cohort morning afternoon evening monday tuesday "
    "wednesday thursday friday saturday mon tue tues wed thu thur thurs fri");

// "Lab3_final.zip" has "lab" and "final".
Strings wordsOfName(const std::string& name) {
  std::string text = lowerCase(withoutArchiveExtension(name));
  const auto isGap = [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z'); };
  std::ranges::replace_if(text, isGap, ' ');
  return splitWords(text);
}

// It has one of `words`, and besides only single letters and `fillers`: "part B", "Mon 9 am".
bool isMadeOf(const std::string& name, const Strings& words, const Strings& fillers = {}) {
  const Strings own = wordsOfName(name);
  const auto isListed = [&](const std::string& it) { return contains(words, it); };
  return std::ranges::any_of(own, isListed) && std::ranges::all_of(own, [&](const auto& it) {
           return isListed(it) || it.size() == 1 || contains(fillers, it);
         });
}

bool isSectionName(const std::string& name) {
  return isMadeOf(name, kSectionWords, {"am", "pm", "lab", "group", "class", "submissions"});
}

// What a folder or archive holds, if it is a section.
struct Survey {
  WayToSection section;
  std::set<std::string> people;
  bool isDownload = false;  // Of a course system.
  bool isBareFile = false;  // Its one person is a file, which may just as well be a program's name.
};

class Surveyor {
 public:
  Surveyor(const fs::path& path, const Exercise& exercise) : path_(path), exercise_(exercise) {
    append(workWords_, wordsOfName(exercise.rubric.name));
    for (const std::string& file : exerciseFiles(exercise))
      append(workWords_, wordsOfName(stemOf(file)));
    // "ada_v2" in "ada", but not "s2" in "s1".
    for (const std::string& word : wordsOfName(path.filename())) {
      if (word.size() > 1) workWords_.push_back(word);
    }
  }

  // Several people wherever they lie, or else the outermost folder or archive that is one's.
  Survey survey() const {
    Survey lone;
    WayToSection way;
    while (way.steps.size() < kDeepestWrapper) {
      const Layout layout = guessLayoutWithin(path_, way.steps, exercise_);
      append(way.beside, layout.beside);
      const auto found = [&](const std::string& folder, const std::set<std::string>& people) {
        Survey survey = {way, people, layout.isDownload};
        survey.section.steps.push_back(folder);
        return survey;
      };
      std::set<std::string> people;
      for (const std::string& name : layout.members) {
        if (layout.isDownload || couldBePerson(name)) people.insert(personIn(name));
      }
      if (layout.isDownload || people.size() > 1) return found(layout.path, people);
      for (const std::string& wrapper : layout.wrappers) {
        if (lone.people.empty() && couldBePerson(fileOf(wrapper)))
          lone = found(folderOf(wrapper), {personIn(fileOf(wrapper))});
      }
      if (lone.people.empty() && !people.empty()) {
        lone = found(layout.path, people);
        lone.isBareFile = true;
      }
      if (layout.kind != Layout::Kind::kWrapper) break;
      way.steps.push_back(layout.path);
    }
    // What lies beside or in the one person's folder is seen when the section is read.
    std::erase_if(lone.section.beside, [&](const std::string& it) {
      return lone.people.empty() || isInside(it, lone.section.steps.back());
    });
    return lone;
  }

 private:
  static std::string personIn(const std::string& name) {
    const std::string bare = withoutArchiveExtension(name);
    return lowerCase(isCode(bare) ? stemOf(bare) : bare);
  }

  bool couldBePerson(const std::string& file) const {
    const std::string name = personIn(file);
    const Strings words = wordsOfName(name);
    if (words.empty()) return name.size() > 2 && plainTime(replaceAll(name, "_", "-")).empty();
    const auto isOfDownload = [](const std::string& it) { return contains(kDownloadWords, it); };
    const bool hasId = std::ranges::count_if(name, isDigit) > 4 && !contains(name, "-20");
    return std::ranges::none_of(words, isOfDownload) && !isProjectFolder(name) &&
           (hasId || !isMadeOf(name, workWords_));
  }

  const fs::path& path_;
  const Exercise& exercise_;
  Strings workWords_ = kWorkWords;
};

// Whether the folders that hold several people set the rule, and those people are not the same in
// each, as the parts of an assignment would be.
bool areMostlySections(const std::map<std::string, Survey>& surveys) {
  size_t full = 0;
  size_t students = 0;
  std::map<std::string, int> seen;
  for (const auto& [name, survey] : surveys) {
    full += survey.people.size() > 1 || survey.isDownload;
    students += survey.people.empty() || survey.isBareFile;
    for (const std::string& person : survey.people) ++seen[person];
  }
  const size_t once = std::ranges::count_if(seen, [](const auto& it) { return it.second == 1; });
  return full > students && 2 * full >= surveys.size() && 2 * once > seen.size();
}

}  // namespace

std::map<std::string, WayToSection> findSections(const fs::path& folder, const Strings& names,
                                                 const Exercise& exercise, bool isInSection) {
  std::map<std::string, Survey> surveys;
  for (const std::string& name : names) {
    const fs::path path = folder / name;
    try {
      surveys[name] = Surveyor(path, exercise).survey();
    } catch (const std::runtime_error&) {
      // It has no say. Loading it as a student's will tell what is wrong.
    }
  }
  const bool isRule = !isInSection && areMostlySections(surveys);
  std::map<std::string, WayToSection> sections;
  for (const auto& [name, survey] : surveys) {
    if (survey.people.empty()) continue;
    const bool isSure = isSectionName(name) || (survey.isDownload && survey.people.size() > 1) ||
                        std::ranges::all_of(survey.people, isSectionName);
    if (isSure || (isRule && !survey.isBareFile)) sections[name] = survey.section;
  }
  return sections;
}

}  // namespace parlor
