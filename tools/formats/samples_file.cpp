#include "tools/formats/samples_file.h"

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
  value.only(
      {"name", "title", "base", "folder", "edits", "remove", "loses", "earns", "grade", "ignore"});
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
    sample.folder = folder->text();
    sample.files = layOver(sample.files, files);
  }
  for (const Yaml& edit : value.under("edits").items()) applyEdit(edit, sample.files);
  for (const Yaml& name : value.under("remove").items()) {
    fileNamed(name, sample.files);  // Insists that it is there.
    sample.files.erase(name.text());
  }
  value.read("title", sample.title);
  readExpectation(value, exercise.rubric, sample);
  return sample;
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
    starter->only({"loses", "earns", "grade", "ignore", "builds"})
        .read("builds", samples[1].builds);
    if (starter->entries().size() > 1 || starter->find("builds") == nullptr)
      samples[1].earns.reset();
    readExpectation(*starter, exercise.rubric, samples[1]);
  }
  for (const Yaml& value : top.under("samples").items())
    samples.push_back(readSample(value, exercise, samples));
  return samples;
}

}  // namespace parlor
