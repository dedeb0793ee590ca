#include "tools/grader/samples.h"

#include "tools/formats/yaml.h"

namespace parlor {
namespace {

Strings readTasks(const Yaml& list, const Rubric& rubric) {
  Strings ids;
  for (const Yaml& id : list.items()) ids.push_back(rubric.tasks[id.choice(rubric.taskIds())].id);
  return ids;
}

void readExpectation(const Yaml& value, const Rubric& rubric, Sample& sample) {
  if (const Yaml* loses = value.find("loses")) sample.loses = readTasks(*loses, rubric);
  if (const Yaml* earns = value.find("earns")) sample.earns = readTasks(*earns, rubric);
  if (const Yaml* ignore = value.find("ignore")) sample.ignore = readTasks(*ignore, rubric);
  value.read("grade", sample.grade);
}

std::string& fileNamed(const Yaml& name, Files& files) {
  if (!files.contains(name.text()))
    name.fail(cat("this sample has no file ", quote(name.text()), "."));
  return files[name.text()];
}

void applyEdit(const Yaml& edit, Files& files) {
  std::string& text = fileNamed(edit.only({"file", "find", "replace"}).at("file"), files);
  const std::string& old = edit.at("find").text();
  const size_t at = text.find(old);
  if (at == std::string::npos || at != text.rfind(old)) {
    edit.fail(cat(quote(old), " must occur exactly once in ", edit.at("file").text(), "."));
  }
  text.replace(at, old.size(), edit.at("replace").text());
}

Sample readSample(const Yaml& value, const Exercise& exercise, const std::vector<Sample>& earlier) {
  value.only({"name", "base", "folder", "edits", "remove", "loses", "earns", "grade", "ignore"});
  Strings names;
  for (const Sample& sample : earlier) names.push_back(sample.name);
  const Yaml* base = value.find("base");
  Sample sample = {value.at("name").text(),
                   earlier[base != nullptr ? base->choice(names) : 0].files};
  if (contains(names, sample.name))
    value.fail(quote(sample.name) + " is taken; choose another name.");
  if (const Yaml* folder = value.find("folder")) {
    const Files files = readFolder(exercise.folder / folder->text());
    if (files.empty()) folder->fail(cat("there are no files in ", quote(folder->text()), "."));
    sample.files = layOver(sample.files, files);
    takeReferee(sample.files);
  }
  if (const Yaml* edits = value.find("edits")) {
    for (const Yaml& edit : edits->items()) applyEdit(edit, sample.files);
  }
  if (const Yaml* removed = value.find("remove")) {
    for (const Yaml& name : removed->items()) {
      fileNamed(name, sample.files);  // Insists that it is there.
      sample.files.erase(name.text());
    }
  }
  readExpectation(value, exercise.rubric, sample);
  return sample;
}

std::string firstFailureOf(const TaskResult& task) {
  for (const TestResult& test : task.tests) {
    if (test.fraction == 1) continue;
    std::string text = cat(sentenceFromName(test.name), '\n', test.message);
    for (const Finding& it : test.findings)
      text += cat('\n', it.file, ':', it.line, ": ", it.message);
    return text;
  }
  return task.note;
}

}  // namespace

std::vector<Sample> readSamples(const Exercise& exercise) {
  std::vector<Sample> samples = {
      {"reference", exercise.solution()},
      {.name = "starter", .files = exercise.starter, .earns = Strings()}};
  if (!fs::exists(exercise.folder / "samples.yaml")) return samples;
  const Yaml top = Yaml::load(exercise.folder / "samples.yaml");
  top.only({"format", "starter", "samples"}).requireFormat(1);
  if (const Yaml* starter = top.find("starter")) {
    samples[1].earns.reset();
    readExpectation(starter->only({"loses", "earns", "grade", "ignore"}), exercise.rubric,
                    samples[1]);
  }
  if (const Yaml* list = top.find("samples")) {
    for (const Yaml& value : list->items()) samples.push_back(readSample(value, exercise, samples));
  }
  return samples;
}

Strings mismatches(const Sample& sample, const Grade& grade) {
  Strings problems;
  if (!sample.grade.empty() && sample.grade != grade.letter) {
    problems.push_back(cat("gets ", grade.letter, " (", grade.score, "), not ", sample.grade));
  }
  if (!sample.grade.empty() && !sample.loses && !sample.earns) return problems;
  for (const TaskResult& task : grade.tasks) {
    if (task.manual || contains(sample.ignore, task.id)) continue;
    const bool full = task.score == task.maxScore && firstFailureOf(task).empty();
    const bool loses = sample.loses && contains(*sample.loses, task.id);
    const bool earns = !loses && (!sample.earns || contains(*sample.earns, task.id));
    const std::string gets = cat("gets ", task.score, " of ", task.maxScore, " for ", task.id);
    if (earns && !full)
      problems.push_back(cat(gets, ", but should earn it:\n", indent(firstFailureOf(task), 2)));
    if (loses && full) problems.push_back(gets + ", but should lose marks");
    if (!loses && !earns && task.score > 0) problems.push_back(gets + ", but should get nothing");
  }
  return problems;
}

}  // namespace parlor
