// results.json and evidence.json.
#include <cctype>
#include <nlohmann/json.hpp>

#include "tools/course/results/result.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"

using Json = nlohmann::json;

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(Json& json, const std::optional<Value>& value) {
    json = value ? Json(*value) : Json();
  }
  static void from_json(const Json& json, std::optional<Value>& value) {
    value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
  }
};

namespace parlor {

// A status that is not known is read as the first.
NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::kError, "error"},
                                      {Status::kGraded, "graded"},
                                      {Status::kUnreadable, "unreadable"},
                                      {Status::kMissing, "missing"}})

void to_json(Json& json, System system) { json = traitsOf(system).name; }

void from_json(const Json& json, System& system) {
  system = System::kNone;
  for (const SystemTraits& traits : allSystems()) {
    if (json == traits.name) system = traits.system;
  }
}

#define FIELDS NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT
FIELDS(Finding, file, line, message, code)
FIELDS(TestResult, name, fraction, verdict, message, findings, weight, decisive, visible)
FIELDS(GradedTest, name, fraction, verdict, message, findings, weight, decisive, visible, voided)
FIELDS(TaskResult, id, title, score, maxScore, extraCredit, manual, mark, note, tests)
FIELDS(Adjustment, points, reason)
FIELDS(Identity, student, name, system, aliases, submittedAt, markedLate, partners, uploadName)
FIELDS(Evidence, status, reason, tests, repairs, review, warnings, remarks, notAttempted, commits,
       submissionHash, exerciseHash, compiler, isolation, seeds)
FIELDS(CodePrint, digest, isReference)
FIELDS(Comment, file, line, text, upload, code)
FIELDS(HandIn, who, evidence, print, held)
FIELDS(Result, exercise, status, reason, score, maxScore, grade, tasks, repairs, review, warnings,
       remarks, notAttempted, commits, held, withheld, comments, group, isGroup, adjustments,
       policyReview, copiedFrom, givenTotal, ownName, rosterAliases, floor, submissionHash,
       exerciseHash, compiler, isolation, seeds)

namespace {

constexpr int kFormat = 1;

std::string snakeCase(const std::string& key) {
  std::string snake;
  for (const unsigned char c : key) {
    if (std::isupper(c) != 0) snake += '_';
    snake += static_cast<char>(std::tolower(c));
  }
  return snake;
}

std::string camelCase(const std::string& key) {
  Strings words = split(key, '_');
  for (size_t i = 1; i < words.size(); ++i)
    words[i][0] = static_cast<char>(std::toupper(words[i][0]));
  return join(words, "");
}

// results.json has max_score for maxScore, and 10 for 10.0.
Json respelled(Json json, std::string (*spell)(const std::string&)) {
  if (json.is_number_float() && json == json.get<long long>()) return json.get<long long>();
  if (json.is_array()) {
    for (Json& item : json) item = respelled(std::move(item), spell);
  }
  if (!json.is_object()) return json;
  Json changed = Json::object();
  for (const auto& item : json.items())
    changed[spell(item.key())] = respelled(std::move(item.value()), spell);
  return changed;
}

std::string dump(Json json) {
  json["format"] = kFormat;
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename Convert>
auto parse(std::string_view text, Convert convert) {
  try {
    Json json = Json::parse(text);
    if (json.at("format") != kFormat) {
      throw UsageError("it has format " + json["format"].dump() + ", which needs a newer Parlor");
    }
    return convert(std::move(json));
  } catch (const Json::exception& error) {
    throw UsageError(cat("it is not a result of Parlor's (", error.what(), ")"));
  }
}

}  // namespace

std::string statusName(Status status) { return Json(status); }

std::string toJson(const HandIn& handIn) { return dump(handIn); }

std::string toJson(const Result& result) {
  Json json = result;
  json.update(Json(result.who));
  if (result.status == Status::kError) json["score"] = nullptr;
  return dump(respelled(std::move(json), snakeCase));
}

HandIn handInFromJson(std::string_view text) {
  return parse(text, [](const Json& json) { return json.get<HandIn>(); });
}

Result resultFromJson(std::string_view text) {
  return parse(text, [](Json json) {
    json = respelled(std::move(json), camelCase);
    if (json["score"].is_null()) json.erase("score");
    Result result = json.get<Result>();
    result.who = json.get<Identity>();
    return result;
  });
}

}  // namespace parlor
