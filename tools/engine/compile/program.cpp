#include "tools/engine/compile/program.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/linking.h"
#include "tools/engine/compile/test_file.h"
#include "tools/engine/model/submission.h"

namespace parlor {
namespace {

constexpr int kMostCuts = 12;  // Each round is another compile.

class Builder {
 public:
  Builder(Compiler& compiler, const BuildRequest& request)
      : compiler_(compiler), exercise_(compiler.exercise()), request_(request) {}

  BuildResult build() {
    compiler_.setSources(request_.files, request_.trusted);
    const Object& entry = compileEntry();
    if (entry.failed()) return failure(entry);
    compileTheRest();
    const Objects needed = withNeeded({&entry}, spare_);
    // A suite that swaps files in has said all that its program is made of.
    const Objects all = request_.trusted.empty() ? withSelfStarting(needed, spare_) : needed;
    if (all != needed && !link(all).failed()) return result_;
    return linkOrMend(needed);
  }

 private:
  bool isChanged(const std::string& name) const {
    const Files& starter = exercise_.starter;
    return !starter.contains(name) || starter.at(name) != request_.files.at(name);
  }

  bool isExpected(const std::string& name) const {
    return std::ranges::any_of(exercise_.rubric.expectedFiles, [&](const std::string& it) {
      return findSource(request_.files, it) == name;
    });
  }

  // The framework's wrapper, and the course's copy for it to find.
  Files library() const {
    Files files;
    if (request_.framework == nullptr || request_.framework->wrapper.empty()) return files;
    files[request_.framework->wrapper] = runtimeFile(request_.framework->wrapper);
    for (const auto& [name, text] : request_.frameworkCopy) files["own_copy/" + name] = text;
    return files;
  }

  const Object& compileEntry() {
    const std::string& name = request_.entry;
    const bool isSecret = request_.secret.contains(name);
    if (!isSecret && request_.framework == nullptr)
      return compiler_.compile(name, request_.instrument);
    TestFile file(name, isSecret ? request_.secret : Files{{name, request_.files.at(name)}},
                  request_.files, request_.framework);
    const auto compile = [&] {
      const Compiler::Text text = {name, file.text(), library(), isSecret};
      return &compiler_.compile(text, request_.instrument);
    };
    const Object& whole = *compile();
    const Object* object = &whole;
    for (int round = 0; object->failed() && request_.allowsGaps && round < kMostCuts; ++round) {
      if (!object->limit.empty() || !file.cutOut(object->messages, result_.gaps)) break;
      object = compile();
    }
    if (isSecret && request_.framework != nullptr) noteRedefinitions(file.text());
    return object->failed() ? whole : *object;
  }

  void noteRedefinitions(const std::string& tests) {
    Files included = filesNamedIn(tests, request_.files);
    std::erase_if(included, [&](auto& it) {
      return !isChanged(it.first) || request_.trusted.contains(it.first);
    });
    const std::string macro = redefinedMacro(included, *request_.framework);
    if (!macro.empty())
      result_.doubts.push_back(cat("It redefines ", macro, ", which the tests rely on."));
  }

  // Where two sources define one name the earlier wins: the suite's own, then what the student
  // changed, what they added, what they left alone, and last any that has a main.
  int rank(const std::string& name) const {
    if (request_.trusted.contains(name)) return 0;
    if (definesMain(request_.files.at(name))) return 4;
    if (!exercise_.starter.contains(name)) return exercise_.reference.contains(name) ? 1 : 2;
    return isChanged(name) ? 1 : 3;
  }

  void compileTheRest() {
    Strings names;
    for (const auto& [name, text] : request_.files) {
      // Tests are slow to compile, and nothing needs them.
      if (!isSource(name) || name == request_.entry || frameworkUsedBy(text) != nullptr) continue;
      names.push_back(name);
    }
    std::ranges::stable_sort(names, {}, [&](const std::string& it) { return rank(it); });
    for (const std::string& name : names) {
      if (rank(name) == 4) {
        withMain_.push_back(name);
      } else {
        add(compiler_.compile(name, request_.instrument));
      }
    }
  }

  void add(const Object& object) { (object.failed() ? broken_ : spare_).push_back(&object); }

  // What is missing may stand beside a main that the student tried it out with. For a program, only
  // an expected file is looked in: any other is an old copy.
  void addThoseWithMain() {
    for (const std::string& name : withMain_) {
      if (request_.framework == nullptr && !isExpected(name)) continue;
      add(compiler_.withoutMain(compiler_.compile(name, request_.instrument)));
    }
  }

  BuildResult linkOrMend(Objects objects) {
    Object program = link(objects);
    if (!program.failed()) return result_;
    addThoseWithMain();
    if (const Objects more = withNeeded(objects, spare_); more != objects)
      program = link(objects = more);
    Strings undefined = undefinedIn(program, objects);
    const Strings bridges = bridgeLanguages(undefined, objects, spare_);
    if (!bridges.empty()) program = link(objects, bridges);
    if (program.failed() && request_.allowsGaps) {
      for (const std::string& symbol : undefinedIn(program, objects)) {
        missing_ += gapFor(symbol, result_.gaps.size());
        const Object lack = {.messages = cat("error: undefined reference to '", symbol, "'\n")};
        result_.gaps.push_back(demangledText(causeOf(lack).messages));
      }
      if (!missing_.empty()) program = link(objects, bridges);
    }
    return program.failed() ? failure(causeOf(program)) : result_;
  }

  Object link(const Objects& own, Strings flags = {}) {
    Objects objects = own;
    if (const Framework* framework = request_.framework) {
      // Ours is the main unless a GoogleTest file has its own: not one in a student's header.
      const Files& texts =
          request_.secret.contains(request_.entry) ? request_.secret : request_.files;
      const std::string& tests = texts.at(request_.entry);
      const bool keepsMain = framework->wrapper.empty() && definesMain(tests);
      if (!keepsMain) objects[0] = &compiler_.withoutMain(*objects[0]);
      objects.push_back(&compiler_.compileRuntime(framework->main, library()));
      if (framework->libraries != nullptr)
        append(flags, framework->libraries(tests, request_.frameworkCopy));
    }
    if (!request_.standAlone) objects.push_back(&compiler_.compileRuntime("shim.c"));
    if (request_.instrument == Instrument::kFileWatch)
      objects.push_back(&compiler_.compileRuntime("watch_files.c"));
    if (!result_.gaps.empty())
      objects.push_back(&compiler_.compileRuntime("missing.c", {}, missing_));
    const Object program = compiler_.link(objects, flags, request_.instrument);
    if (!program.failed()) describe(program, own);
    return program;
  }

  void describe(const Object& program, const Objects& objects) {
    result_.program = compiler_.folder() / program.file;
    result_.waitsForTime = waitsForTime(objects);
    for (const Object* object : objects) {
      result_.sources.push_back(object->source);
      result_.warnings += object->messages;
    }
    noteStandIn();
  }

  // A spare copy may be standing in for the file that was meant to be graded.
  void noteStandIn() {
    const auto meant = std::ranges::find_if(
        broken_, [&](auto* it) { return isChanged(it->source) && isExpected(it->source); });
    if (meant == broken_.end()) return;
    for (const std::string& name : result_.sources) {
      const bool isSuites = request_.trusted.contains(name) || request_.secret.contains(name);
      if (isSuites || !findSource(exercise_.solution(), name).empty()) continue;
      result_.doubts.push_back(cat((*meant)->source, " does not compile, and ", name,
                                   " may have been used in its place."));
      return;
    }
  }

  // A link that misses a name usually means that the file which defines it did not compile: best of
  // all, a file that has the missing word.
  const Object& causeOf(const Object& link) const {
    constexpr std::string_view kMissing = "undefined reference to ";
    const Object* cause = &link;
    for (const std::string& line : splitLines(demangledText(link.messages))) {
      if (!contains(line, kMissing) || broken_.empty()) continue;
      std::string name =
          replaceAll(line.substr(line.find(kMissing) + kMissing.size()), "vtable for ", "");
      name = name.substr(0, name.find_first_of("(['", 1)).erase(0, 1);
      for (const Object* object : broken_) {
        if (contains(request_.files.at(object->source), name)) return *object;
      }
      cause = broken_[0];
    }
    return *cause;
  }

  static BuildResult failure(const Object& object) {
    return {.errors = demangledText(object.messages), .limit = object.limit};
  }

  Compiler& compiler_;
  const Exercise& exercise_;
  const BuildRequest& request_;
  Objects spare_;
  Objects broken_;
  Strings withMain_;     // Compiled only if something is missing without them.
  std::string missing_;  // For runtime/missing.c.
  BuildResult result_;
};

}  // namespace

BuildRequest requestFor(const Rubric& rubric, const Files& files, const std::string& entry) {
  BuildRequest request = {.files = files, .entry = findSource(files, entry)};
  if (rubric.compiler.sanitize) request.instrument = Instrument::kSanitizers;
  std::erase_if(request.files, [](const auto& file) { return file.first.starts_with("."); });
  return request;
}

BuildResult buildProgram(Compiler& compiler, const BuildRequest& request) {
  return Builder(compiler, request).build();
}

}  // namespace parlor
