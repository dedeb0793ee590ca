#include "tools/course/publish/outside_sets.h"

#include <algorithm>

#include "tools/course/systems/systems.h"
#include "tools/engine/base/json.h"
#include "tools/formats/archive.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

// Each set is an archive of set.json, and of a folder for each work, numbered from 0.
constexpr int kSetFormat = 1;
constexpr std::string_view kSets = ".parlor/against";

fs::path placeOfSet(const GradeFolder& folder, const std::string& label) {
  return folder.path() / kSets / (hashText(label) + ".tar.gz");
}

OutsideSet unpackSet(Files files) {
  const Json json = Json::parse(files.extract("set.json").mapped());
  if (json.at("format") != kSetFormat) throw BadArchive("is from a later version of Parlor");
  OutsideSet set = {json.at("label").get<std::string>(), json.at("origin").get<std::string>()};
  for (const Json& who : json.at("people")) {
    Identity& own = set.works.emplace_back().who;
    who.at("student").get_to(own.student);
    who.at("name").get_to(own.name);
    who.at("aliases").get_to(own.aliases);
    for (const SystemTraits& traits : allSystems()) {
      if (who.at("system") == traits.name) own.system = traits.system;
    }
  }
  for (auto& [path, text] : files) {
    const size_t slash = path.find('/');
    set.works.at(std::stoul(path)).code[path.substr(slash + 1)] = std::move(text);
  }
  return set;
}

Files packSet(const OutsideSet& set) {
  Files files;
  Json people = Json::array();
  for (const ComparedCode& work : set.works) {
    for (const auto& [name, text] : work.code) files[cat(people.size(), '/', name)] = text;
    people.push_back({{"student", work.who.student},
                      {"name", work.who.name},
                      {"aliases", work.who.aliases},
                      {"system", traitsOf(work.who.system).name}});
  }
  const Json json = {{"format", kSetFormat},
                     {"label", set.label},
                     {"origin", printable(set.origin.string())},
                     {"people", people}};
  files["set.json"] = json.dump(1, ' ', false, Json::error_handler_t::replace);
  return files;
}

bool isFrom(const OutsideSet& set, const fs::path& path) {
  return set.origin == printable(path.string());
}

}  // namespace

std::vector<OutsideSet> rememberedSets(const GradeFolder& folder) {
  std::vector<OutsideSet> sets;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(folder.path() / kSets, none)) {
    try {
      Files files = readArchive(entry.path());
      files.try_emplace("set.json");
      sets.push_back(unpackSet(std::move(files)));
    } catch (const std::exception& error) {
      throw UsageError(cat("Cannot read ", shownPath(entry.path()), ", a set of --against: ",
                           error.what(), ". Move it away, and name the set again."));
    }
  }
  std::ranges::sort(sets, {}, &OutsideSet::label);
  return sets;
}

std::string hashOfRememberedSets(const GradeFolder& folder) {
  return hashFiles(readFolder(folder.path() / kSets));
}

void rememberSet(const GradeFolder& folder, OutsideSet set) {
  std::string earlier;
  for (const OutsideSet& old : rememberedSets(folder)) {
    if (isFrom(old, set.origin)) earlier = old.label;
    // The same words, typed in another folder, name another set.
    if (old.label == set.label) set.label = printable(set.origin.string());
  }
  if (!earlier.empty()) set.label = earlier;
  writeArchive(placeOfSet(folder, set.label), packSet(set));
}

void forgetSet(const GradeFolder& folder, const std::string& name) {
  Strings labels;
  for (const OutsideSet& set : rememberedSets(folder)) {
    if (set.label == name || isFrom(set, fs::weakly_canonical(userPath(name)))) {
      fs::remove(placeOfSet(folder, set.label));
      return;
    }
    labels.push_back(quote(set.label));
  }
  throw UsageError(cat(shownPath(folder.path()), " does not remember ", quote(name), ". It has ",
                       labels.empty() ? "no set" : join(labels, ", "), '.'));
}

}  // namespace parlor
