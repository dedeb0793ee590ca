#include "tools/engine/model/layers.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/model/plan.h"

namespace parlor {

Strings twinsOf(const std::string& source, const Files& files) {
  Strings twins;
  for (const std::string& ending : plan::kSourceEndings) {
    const std::string twin = fs::path(source).replace_extension(ending);
    if (isSource(source) && twin != source && files.contains(twin)) twins.push_back(twin);
  }
  return twins;
}

size_t twinRank(const std::string& source) {
  const Strings& endings = plan::kSourceEndings;
  return std::ranges::find(endings, fs::path(source).extension().string()) - endings.begin();
}

std::string findSource(const Files& files, const std::string& name) {
  Strings present = twinsOf(name, files);
  if (files.contains(name)) present.push_back(name);
  if (present.size() < 2) return present.empty() ? "" : present[0];
  const auto rank = [&](const std::string& it) {
    return std::pair(!definesMain(files.at(it)), twinRank(it));
  };
  return std::ranges::min(present, {}, rank);
}

Files layOver(Files base, const Files& files) {
  // A starter file that comes back unchanged beside its twin is not the student's work.
  Files changed = files;
  std::erase_if(changed, [&](const auto& file) {
    return base.contains(file.first) && base[file.first] == file.second;
  });
  for (const auto& [name, contents] : changed) {
    if (base.erase(name) == 0) base.erase(findSource(base, name));
  }
  changed.merge(base);
  return changed;
}

}  // namespace parlor
