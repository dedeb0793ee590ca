#include "tools/course/similarity/copies.h"

#include <algorithm>
#include <numeric>

namespace parlor {
namespace {

constexpr size_t kFewestShapes = 200;  // About 30 lines.
constexpr double kMostOfTheReference = 0.8;

Files codeOf(const Files& files) {
  Strings passedOver;
  return codeToCompare(files, passedOver);
}

}  // namespace

CopyFinder::CopyFinder(const Exercise& exercise, size_t uploads)
    : starter_(shapesOf(codeOf(exercise.starter))),
      reference_(shapesOf(codeOf(exercise.reference), starter_)),
      prints_(uploads) {}

void CopyFinder::look(size_t upload, const Files& files) {
  const Hashes shapes = shapesOf(codeOf(files), starter_);
  if (shapes.size() < kFewestShapes) return;
  const double shared = static_cast<double>(countShared(shapes, reference_));
  prints_[upload] = {std::reduce(shapes.begin(), shapes.end()),
                     reference_.size() >= kFewestShapes &&
                         shared >= kMostOfTheReference * static_cast<double>(reference_.size())};
}

void CopyFinder::flag(std::vector<HandIn>& handIns) const {
  constexpr size_t kMostNamed = 5;
  std::map<uint64_t, Strings> studentsByDigest;
  for (size_t i = 0; i < handIns.size(); ++i) {
    if (prints_[i].digest != 0)
      studentsByDigest[prints_[i].digest].push_back(handIns[i].who.student);
  }
  for (size_t i = 0; i < handIns.size(); ++i) {
    const Identity& who = handIns[i].who;
    Strings& review = handIns[i].evidence.review;
    if (prints_[i].isReference) review.emplace_back("Its code is nearly the reference solution's.");
    Strings others;
    for (const std::string& other : studentsByDigest[prints_[i].digest]) {
      if (other != who.student && !contains(who.partners, other) && others.size() < kMostNamed)
        others.push_back(other);
    }
    if (others.empty()) continue;
    review.push_back(cat("Apart from names, comments and layout, its code is the same as that of ",
                         join(others, ", "), '.'));
  }
}

}  // namespace parlor
