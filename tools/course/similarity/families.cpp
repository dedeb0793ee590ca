#include "tools/course/similarity/families.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace parlor {
namespace {

constexpr double kNearlyTheSame = 0.8;  // Of the shapes that either has, both have this share.
constexpr size_t kMostWithASample = 4;

// Each is made of the first few shapes after a fixed place among the hashes. Programs that are
// nearly the same almost surely have a sample in common, so no others need to be compared.
std::vector<uint64_t> samplesOf(const Hashes& shapes) {
  constexpr uint64_t kSamples = 16;
  constexpr size_t kShapesInASample = 3;
  std::vector<uint64_t> samples;
  for (uint64_t i = 0; i < kSamples && !shapes.empty(); ++i) {
    const size_t start =
        std::ranges::lower_bound(shapes, UINT64_MAX / kSamples * i) - shapes.begin();
    uint64_t& sample = samples.emplace_back(i);
    for (size_t j = start; j < start + kShapesInASample; ++j) sample += shapes[j % shapes.size()];
  }
  return samples;
}

bool isNearlyTheSame(const Hashes& first, const Hashes& second) {
  const size_t both = countShared(first, second);
  const size_t either = first.size() + second.size() - both;
  return static_cast<double>(both) >= kNearlyTheSame * static_cast<double>(either);
}

}  // namespace

std::vector<size_t> familiesOf(const std::vector<Traits>& programs) {
  std::vector<size_t> families;
  std::unordered_map<uint64_t, std::vector<size_t>> foundersBySample;  // The latest few.
  std::unordered_map<uint64_t, size_t> byDigest;
  for (size_t own = 0; own < programs.size(); ++own) {
    const Traits& program = programs[own];
    size_t& family = families.emplace_back(own);
    if (program.shapes.empty()) continue;
    const auto [same, isNew] = byDigest.try_emplace(program.digest, own);
    if (!isNew) {
      family = families[same->second];
      continue;
    }
    const std::vector<uint64_t> samples = samplesOf(program.shapes);
    std::set<size_t> founders;
    for (const uint64_t sample : samples)
      founders.insert(foundersBySample[sample].begin(), foundersBySample[sample].end());
    const auto found = std::ranges::find_if(
        founders, [&](size_t it) { return isNearlyTheSame(programs[it].shapes, program.shapes); });
    if (found != founders.end()) {
      family = *found;
      continue;
    }
    for (const uint64_t sample : samples) {
      std::vector<size_t>& latest = foundersBySample[sample];
      if (latest.size() == kMostWithASample) latest.erase(latest.begin());
      latest.push_back(own);
    }
  }
  return families;
}

}  // namespace parlor
