#include "tools/engine/model/encoding.h"

#include "tools/engine/model/job.h"
#include "tools/engine/model/results_json.h"

namespace parlor {

PARLOR_JSON(Limits, cpuSeconds, idleSeconds, memoryMb, outputKb, diskMb, threads, stackMb,
            processes)
PARLOR_JSON(Case, input, arguments, files, output, written, executables, errors, status)
PARLOR_JSON(Judge, path, isInteractive, isScored, files, script)
PARLOR_JSON(Cases, folder, compare, tolerance, absoluteTolerance, byName, scope, ignoresCase, judge)
PARLOR_JSON(Script::Step, kind, text, hint)
PARLOR_JSON(Script, name, steps, arguments)
PARLOR_JSON(Driver, file, with, arguments, filter, report, scorePattern, outOf, passPattern, files,
            executables, reported, tests, changedFiles)
PARLOR_JSON(Namesake, written, line)
PARLOR_JSON(LinkedFile, file, filter, framework, sources, frameworkCopy, tests, with, ownNames,
            skipped, namesakes, all, named, listing, reportsTap, arguments)
PARLOR_JSON(CodeRule, kind, subject)
PARLOR_JSON(SeededBug, name, title, files)
PARLOR_JSON(StudentTests, file, mustCatch)
PARLOR_JSON(Task, id, title, points, extraCredit, manual, required, partial, needs, needsAny, show,
            hint, hints, program, cases, dialogues, linked, driver, buildChecks, source,
            mostWarnings, rules, studentTests, reruns, weights, visible, failsOn, limits, realClock)
PARLOR_JSON(CompilerFlags, c, cpp, link, sanitize, seconds, use)
PARLOR_JSON(Letter, name, percent)
PARLOR_JSON(Rubric, name, title, demo, expectedFiles, protectedFiles, programs, data, compiler,
            limits, letters, tasks, build)
PARLOR_JSON(Exercise, folder, rubric, starter, reference, referee, data, executables)
PARLOR_JSON(Toolchain, c, cpp, version, folders, environment, always, forC, fillUnset, linking,
            precompiles)
PARLOR_JSON(BuildCaches, objects, isPrivate, headers)
PARLOR_JSON(Job, exercise, submission, toolchain, caches, isolation, scratch, sharedTests, isHelper,
            inspect, prepare, isPreview, marksOnly, trace, round)
PARLOR_JSON(Question, kind, text, file, line, answer)
PARLOR_JSON(Questions, list, note)
PARLOR_JSON(Answer, evidence, rubric, notes, diskIsFull, trace, questions)

namespace {

Json withoutEmptyMembers(Json json) {
  if (!json.is_structured()) return json;
  for (auto item = json.begin(); item != json.end();) {
    *item = withoutEmptyMembers(std::move(*item));
    const bool isEmpty = item->empty() || *item == false;
    item = json.is_object() && isEmpty ? json.erase(item) : std::next(item);
  }
  return json;
}

}  // namespace

std::string lastingBytes(const Exercise& exercise) {
  return toBytes(withoutEmptyMembers(exercise));
}

template <typename Value>
std::string encode(const Value& value) {
  return toBytes(value);
}

template <typename Value>
std::optional<Value> decode(const std::string& bytes) {
  return fromBytes<Value>(bytes);
}

template std::string encode(const Answer&);
template std::string encode(const Evidence&);
template std::string encode(const Exercise&);
template std::string encode(const Job&);
template std::string encode(const Rubric&);
template std::optional<Answer> decode(const std::string&);
template std::optional<Evidence> decode(const std::string&);
template std::optional<Exercise> decode(const std::string&);
template std::optional<Job> decode(const std::string&);

}  // namespace parlor
