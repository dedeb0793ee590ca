// results.json and evidence.json.
#include "tools/course/results/result.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"
#include "tools/engine/model/results_json.h"

namespace parlor {

void to_json(Json& json, System system) { json = traitsOf(system).name; }

void from_json(const Json& json, System& system) {
  system = System::kNone;
  for (const SystemTraits& traits : allSystems()) {
    if (json == traits.name) system = traits.system;
  }
}

#define FIELDS NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT
FIELDS(Adjustment, points, reason)
FIELDS(Identity, student, name, system, aliases, submittedAt, markedLate, partners, uploadName,
       section)
FIELDS(CodePrint, digest, isReference)
FIELDS(Comment, file, line, text, upload, code)
FIELDS(AddedUpload, over, repairs, review, doubts)
FIELDS(HandIn, who, evidence, print, held, added, cutoff)
FIELDS(KeptScore::OfTask, id, share)
FIELDS(KeptScore, share, tasks)
FIELDS(Timing, due, lateDays, daysToCount, bankDays, isUnknown)
FIELDS(Result, exercise, status, reason, score, maxScore, grade, tasks, repairs, review, warnings,
       remarks, notAttempted, commits, held, withheld, comments, group, isGroup, adjustments,
       policyReview, copiedFrom, givenTotal, ownName, rosterAliases, floor, submissionHash,
       exerciseHash, compiler, isolation, seeds, sharedFiles, open, latePenalty, handedInBy, kept,
       hadUpload, timing, isExcused, hasLeft)

namespace {

template <typename Convert>
auto parse(std::string_view text, Convert convert) {
  try {
    Json json = Json::parse(text);
    if (json.at("format") != kResultsFormat) {
      throw UsageError("it has format " + json["format"].dump() + ", which needs a newer Parlor");
    }
    return convert(std::move(json));
  } catch (const Json::exception& error) {
    throw UsageError(cat("it is not a result of Parlor's (", error.what(), ")"));
  }
}

}  // namespace

std::string statusName(Status status) { return Json(status); }

std::string toJson(const HandIn& handIn) { return resultsText(handIn); }

std::string toJson(const Result& result) {
  Json json = result;
  json.update(Json(result.who));
  if (result.status == Status::kError) json["score"] = nullptr;
  return resultsText(inSnakeCase(std::move(json)));
}

HandIn handInFromJson(std::string_view text) {
  return parse(text, [](const Json& json) { return json.get<HandIn>(); });
}

Result resultFromJson(std::string_view text) {
  return parse(text, [](Json json) {
    json = inCamelCase(std::move(json));
    if (json["score"].is_null()) json.erase("score");
    Result result = json.get<Result>();
    result.who = json.get<Identity>();
    return result;
  });
}

}  // namespace parlor
