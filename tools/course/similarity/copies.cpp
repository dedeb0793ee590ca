#include "tools/course/similarity/copies.h"

#include <algorithm>
#include <numeric>

#include "tools/course/report/looks.h"
#include "tools/course/similarity/ranking.h"

namespace parlor {
namespace {

constexpr size_t kFewestShapes = 200;  // About 30 lines.
constexpr double kMostOfTheReference = 0.8;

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

// A print's digest is that of the outlines, and after a space that of Traits. One that an earlier
// release stored has only the first.
std::string outlineDigest(const CodePrint& print) { return split(print.digest, ' ').front(); }
bool isExact(const CodePrint& print) { return contains(print.digest, " "); }

}  // namespace

CodePrinter::CodePrinter(const Exercise& exercise)
    : starter_(traitsOf(codeToCompare(exercise.starter))),
      reference_(traitsOf(codeToCompare(exercise.reference), starter_).outlines) {}

CodePrint CodePrinter::printOf(const Files& files) const {
  const Traits traits = traitsOf(codeToCompare(files), starter_);
  const Hashes& outlines = traits.outlines;
  if (outlines.size() < kFewestShapes) return {};
  return {cat(std::reduce(outlines.begin(), outlines.end()), ' ', traits.digest),
          reference_.size() >= kFewestShapes &&
              static_cast<double>(countShared(outlines, reference_)) >=
                  kMostOfTheReference * static_cast<double>(reference_.size())};
}

void flagCopies(const std::vector<HandIn>& handIns, std::vector<Result>& results) {
  std::map<std::string, CodePrint> prints;
  for (const HandIn& handIn : handIns) prints[handIn.who.student] = handIn.print;
  std::map<std::string, std::vector<const Result*>> byOutline;
  std::map<std::string, std::vector<const Result*>> byDigest;
  for (const Result& result : results) {
    const CodePrint& print = prints[result.who.student];
    if (print.digest.empty()) continue;
    byOutline[outlineDigest(print)].push_back(&result);
    if (isExact(print)) byDigest[print.digest].push_back(&result);
  }

  for (Result& result : results) {
    const CodePrint& print = prints[result.who.student];
    if (print.digest.empty()) continue;
    if (print.isReference)
      result.review.push_back(cat(kCopyFlag, "nearly the reference solution's."));
    const Strings same = othersAmong(byDigest[print.digest], result);
    const Strings alike = othersAmong(byOutline[outlineDigest(print)], result);
    if (!same.empty()) {
      result.review.push_back(cat(
          kCopyFlag,
          "the same as another's, but for names, comments and layout: ", join(same, ", "), '.'));
    } else if (!alike.empty()) {
      result.review.push_back(cat(
          kCopyFlag, "built like another's, though details may differ: ", join(alike, ", "), '.'));
    }
  }
}

}  // namespace parlor
