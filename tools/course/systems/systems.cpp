#include "tools/course/systems/systems.h"

#include <algorithm>

namespace parlor {

const std::vector<SystemTraits>& allSystems() {
  static const std::vector<SystemTraits> kAll = {
      moodle(),       blackboard(), brightspace(),
      sakai(),        canvas(),     {System::kGradescope, "gradescope", "Gradescope"},
      {System::kNone}};
  return kAll;
}

const SystemTraits& traitsOf(System system) {
  return *std::ranges::find(allSystems(), system, &SystemTraits::system);
}

std::optional<Label> readLabel(System system, const Listed& listed) {
  const SystemTraits& traits = traitsOf(system);
  std::optional<Label> label =
      traits.readLabel != nullptr ? traits.readLabel(listed) : std::nullopt;
  if (label) label->who.system = system;
  return label;
}

System recognizeSystem(const std::vector<Listed>& listing) {
  if (std::ranges::count(listing, kGradescopeMetadata, &Listed::name) > 0)
    return System::kGradescope;
  System best = System::kNone;
  double most = 0;
  for (const SystemTraits& traits : allSystems()) {
    const auto fits = [&](const Listed& it) {
      const std::optional<Label> label = readLabel(traits.system, it);
      return label && (!label->isVague || traits.leastShare > 0);
    };
    const auto named = static_cast<double>(std::ranges::count_if(listing, fits));
    if (named <= most || named < traits.leastShare * static_cast<double>(listing.size())) continue;
    best = traits.system;
    most = named;
  }
  return best;
}

}  // namespace parlor
