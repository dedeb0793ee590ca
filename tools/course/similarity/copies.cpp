#include "tools/course/similarity/copies.h"

#include <algorithm>
#include <numeric>

#include "tools/course/report/looks.h"

namespace parlor {
namespace {

constexpr size_t kFewestShapes = 200;  // About 30 lines.
constexpr double kMostOfTheReference = 0.8;

Files codeOf(const Files& files) {
  Strings passedOver;
  return codeToCompare(files, passedOver);
}

bool arePartners(const Result& one, const Result& other) {
  return contains(one.who.partners, other.who.student) ||
         (!one.group.empty() && one.group == other.group);
}

// The first few outside the student's group, in quotes.
Strings othersAmong(const std::vector<const Result*>& alike, const Result& result) {
  constexpr size_t kMostNamed = 5;
  Strings others;
  for (const Result* other : alike) {
    if (other != &result && !arePartners(result, *other))
      others.push_back(quote(other->who.student));
    if (others.size() == kMostNamed) break;
  }
  return others;
}

}  // namespace

CodePrinter::CodePrinter(const Exercise& exercise)
    : starter_(outlinesOf(codeOf(exercise.starter))),
      reference_(outlinesOf(codeOf(exercise.reference), starter_)) {}

CodePrint CodePrinter::printOf(const Files& files) const {
  const Hashes shapes = outlinesOf(codeOf(files), starter_);
  if (shapes.size() < kFewestShapes) return {};
  const double shared = static_cast<double>(countShared(shapes, reference_));
  return {std::to_string(std::reduce(shapes.begin(), shapes.end())),
          reference_.size() >= kFewestShapes &&
              shared >= kMostOfTheReference * static_cast<double>(reference_.size())};
}

void flagCopies(const std::vector<HandIn>& handIns, std::vector<Result>& results) {
  std::map<std::string, CodePrint> prints;
  for (const HandIn& handIn : handIns) prints[handIn.who.student] = handIn.print;
  std::map<std::string, std::vector<const Result*>> byDigest;
  for (const Result& result : results)
    byDigest[prints[result.who.student].digest].push_back(&result);

  for (Result& result : results) {
    const CodePrint& print = prints[result.who.student];
    if (print.digest.empty()) continue;
    if (print.isReference)
      result.review.push_back(cat(kCopyFlag, "nearly the reference solution's."));
    const Strings others = othersAmong(byDigest[print.digest], result);
    if (others.empty()) continue;
    result.review.push_back(cat(
        kCopyFlag,
        "the same as another's, but for names, comments and layout: ", join(others, ", "), '.'));
  }
}

}  // namespace parlor
