#include "tools/model/result.h"

#include <array>
#include <nlohmann/json.hpp>

#include "tools/base/system.h"

namespace parlor {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr std::array<std::string_view, 4> kStatusNames = {"graded", "unreadable", "missing",
                                                          "error"};

// Each record lists its fields once, for both directions.
void fields(Finding& it, auto field) {
  field("file", it.file), field("line", it.line), field("message", it.message);
  field("code", it.code);
}

void fields(TestResult& it, auto field) {
  field("name", it.name), field("fraction", it.fraction), field("verdict", it.verdict);
  field("message", it.message), field("findings", it.findings), field("voided", it.voided);
}

void fields(TaskResult& it, auto field) {
  field("id", it.id), field("title", it.title), field("score", it.score);
  field("max_score", it.maxScore), field("extra_credit", it.extraCredit);
  field("manual", it.manual), field("mark", it.mark), field("note", it.note);
  field("tests", it.tests);
}

void fields(Adjustment& it, auto field) { field("points", it.points), field("reason", it.reason); }

void fields(Result& it, auto field) {
  field("exercise", it.exercise), field("student", it.who.student), field("status", it.status);
  field("reason", it.reason), field("score", it.score), field("max_score", it.maxScore);
  field("grade", it.grade), field("name", it.who.name), field("system", it.who.system);
  field("aliases", it.who.aliases), field("submitted_at", it.who.submittedAt);
  field("marked_late", it.who.markedLate), field("partners", it.who.partners);
  field("repairs", it.repairs), field("review", it.review);
  field("adjustments", it.adjustments), field("policy_review", it.policyReview);
  field("copied_from", it.copiedFrom), field("floor", it.floor);
  field("given_total", it.givenTotal), field("own_name", it.ownName);
  field("roster_aliases", it.rosterAliases);
  field("submission_hash", it.submissionHash), field("exercise_hash", it.exerciseHash);
  field("compiler", it.compiler), field("isolation", it.isolation), field("seeds", it.seeds);
  field("tasks", it.tasks);
}

template <typename Value>
constexpr bool kIsPlain = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;

template <typename Value>
Json write(const Value& value) {
  if constexpr (std::is_same_v<Value, double>) {
    const auto whole = static_cast<long long>(value);
    return static_cast<double>(whole) == value ? Json(whole) : Json(value);
  } else if constexpr (kIsPlain<Value>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Status>) {
    return statusName(value);
  } else if constexpr (requires { value.has_value(); }) {
    return value ? write(*value) : Json();
  } else if constexpr (requires { value.size(); }) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(write(item));
    return list;
  } else {
    Json record;
    fields(const_cast<Value&>(value), [&](const char* key, auto& it) { record[key] = write(it); });
    return record;
  }
}

template <typename Value>
void read(const Json& json, Value& value) {
  if (json.is_null()) return;
  if constexpr (kIsPlain<Value>) {
    json.get_to(value);
  } else if constexpr (std::is_same_v<Value, Status>) {
    const auto* name = std::find(kStatusNames.begin(), kStatusNames.end(), json.get<std::string>());
    if (name == kStatusNames.end()) throw UsageError("the status " + json.dump() + " is unknown");
    value = static_cast<Status>(name - kStatusNames.begin());
  } else if constexpr (requires { value.has_value(); }) {
    read(json, value.emplace());
  } else if constexpr (requires { value.size(); }) {
    for (const Json& item : json) read(item, value.emplace_back());
  } else {
    fields(value, [&](const char* key, auto& it) {
      if (const auto found = json.find(key); found != json.end()) read(*found, it);
    });
  }
}

}  // namespace

std::string_view statusName(Status status) { return kStatusNames.at(static_cast<size_t>(status)); }

std::string toJson(const Result& result) {
  Json json = write(result);
  if (result.status == Status::kError) json["score"] = nullptr;
  const std::string body = json.dump(1, ' ', false, Json::error_handler_t::replace);
  return cat("{\n \"format\": ", kFormat, ",", body.substr(1), "\n");
}

Result resultFromJson(std::string_view text) {
  try {
    const Json json = Json::parse(text);
    if (json.at("format") != kFormat) {
      throw UsageError("it has format " + json["format"].dump() + ", which needs a newer Parlor");
    }
    Result result;
    read(json, result);
    return result;
  } catch (const Json::exception& error) {
    throw UsageError(cat("it is not a result of Parlor's (", error.what(), ")"));
  }
}

}  // namespace parlor
