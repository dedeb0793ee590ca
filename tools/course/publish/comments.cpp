// Ties markers' comments to the lines that they are about.
#include <algorithm>

#include "tools/course/publish/publisher.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

std::string uploadThatWasRead(const Comment& comment, const Result& result, const Result* before) {
  if (before == nullptr) return uploadTag(result.submissionHash);
  for (const Comment& old : before->comments) {
    if (old.line == comment.line && old.text == comment.text &&
        lowerCase(old.file) == lowerCase(comment.file))
      return old.upload;
  }
  return uploadTag((before->submissionHash.empty() ? result : *before).submissionHash);
}

std::string lineOf(const Comment& comment, const Result& result, const Files& graded) {
  const std::string opening = cat(comment.place, ": ", quote(result.who.student));
  if (!graded.contains(comment.file)) {
    Strings names;
    for (const auto& [name, text] : graded) names.push_back(name);
    throw UsageError(
        cat(opening, " has no file ", quote(comment.file), '.', didYouMean(comment.file, names)));
  }
  const Strings lines = splitLines(graded.at(comment.file));
  if (comment.line > std::ssize(lines)) {
    throw UsageError(cat(opening, " has only ", counted(lines.size(), "line"), " in ",
                         quote(comment.file), '.'));
  }
  return excerpt(lines[comment.line - 1], 200);
}

}  // namespace

std::string nameOfFile(const std::string& written, const Files& graded) {
  if (graded.contains(written)) return written;
  for (const auto& [name, text] : graded) {
    if (lowerCase(name) == lowerCase(written) || pseudonym(name) == written) return name;
  }
  return written;
}

void placeComments(Result& result, const Result* before, const Files& graded) {
  for (Comment& comment : result.comments) {
    if (comment.line == 0) continue;
    comment.file = nameOfFile(comment.file, graded);
    if (comment.upload.empty()) comment.upload = uploadThatWasRead(comment, result, before);
    if (isCurrent(comment, result)) {
      comment.code = lineOf(comment, result, graded);
    } else {
      const bool costs =
          std::ranges::count(result.adjustments, comment.text, &Adjustment::reason) > 0;
      result.policyReview.push_back(
          cat("A comment is on an upload that has been replaced: ", quote(comment.text), ". ",
              costs ? "The student pays for it, and sees it without its line."
                    : "The student does not see it.",
              " Keep, move or remove it on the marking page."));
    }
  }
}

}  // namespace parlor
