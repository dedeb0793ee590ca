#include "tools/engine/compile/program.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/clashes.h"
#include "tools/engine/compile/declared_names.h"
#include "tools/engine/compile/linking.h"
#include "tools/engine/compile/own_build.h"
#include "tools/engine/compile/test_file.h"
#include "tools/engine/model/layers.h"

namespace parlor {
namespace {

// The framework's wrapper, and the course's copy for it to find.
Files frameworkFiles(const BuildRequest& request) {
  Files files;
  if (request.framework == nullptr) return files;
  const std::string& wrapper = request.framework->wrapper;
  if (!wrapper.empty()) files[wrapper] = runtimeFile(wrapper);
  for (const auto& [name, text] : request.frameworkCopy) files["own_copy/" + name] = text;
  return files;
}

// First step: compiling.

struct CompiledEntry {
  Objects objects;  // The entry's, those of `with`, the framework's. Only the last can have failed.
  Strings gaps;     // The errors of each function that had to be cut out.
  Strings doubts;

  bool failed() const { return objects.back()->failed(); }
};

Strings redefinitionsFor(const std::string& tests, const BuildRequest& request,
                         const Exercise& exercise) {
  Files included = filesNamedIn(tests, request.files);
  std::erase_if(included, [&](const auto& it) {
    return !request.isChanged(it.first, exercise) || request.trusted.contains(it.first);
  });
  const std::string macro = redefinedMacro(included, *request.framework);
  if (macro.empty()) return {};
  return {cat("It redefines ", macro, ", which the tests rely on.")};
}

// `texts` are the request's secret files or, if the tests are a student's, just its entry.
CompiledEntry compileTests(Compiler& compiler, const BuildRequest& request, const Files& texts) {
  constexpr int kMostCuts = 12;  // Each round is another compile.
  const bool isSecret = request.secret.contains(request.entry);
  Strings names = {request.entry};
  append(names, request.with);
  CompiledEntry entry;
  for (const std::string& name : names) {
    TestFile file(name, texts, request);
    const auto compile = [&] {
      const Compiler::Text text = {name, file.text(), frameworkFiles(request), isSecret};
      return &compiler.compile(text, request.instrument);
    };
    const Object* const whole = compile();
    const Object* object = whole;
    for (int round = 0; object->failed() && request.allowsGaps && round < kMostCuts; ++round) {
      if (!object->limit.empty() || !file.cutOut(object->messages, entry.gaps)) break;
      object = compile();
    }
    entry.objects.push_back(object->failed() ? whole : object);
    if (entry.failed()) break;
    if (isSecret && request.framework != nullptr)
      append(entry.doubts, redefinitionsFor(file.text(), request, compiler.exercise()));
  }
  for (const auto& [name, text] : request.frameworkCopy) {
    // With the rubric's flags, which may hold its settings.
    if (entry.failed() || !isCSource(name)) continue;
    const Compiler::Text source = {name, cat("#include <own_copy/", name, ">\n"),
                                   frameworkFiles(request)};
    entry.objects.push_back(&compiler.compile(source, Instrument::kNone));
  }
  return entry;
}

CompiledEntry compileEntry(Compiler& compiler, const BuildRequest& request) {
  const std::string& name = request.entry;
  if (!request.secret.contains(name)) {
    if (request.framework == nullptr) return {{&compiler.compile(name, request.instrument)}};
    return compileTests(compiler, request, {{name, request.files.at(name)}});
  }
  const Files apart = secretsKeptApart(request);
  const CompiledEntry entry = compileTests(compiler, request, apart);
  if (apart == request.secret || (!entry.failed() && entry.gaps.empty())) return entry;
  // Names are changed by their spelling alone, and that must never be what costs a test.
  const CompiledEntry asWritten = compileTests(compiler, request, request.secret);
  const bool isBetter =
      !asWritten.failed() && (entry.failed() || asWritten.gaps.size() < entry.gaps.size());
  return isBetter ? asWritten : entry;
}

// The objects that a program may take from.
struct Pool {
  Objects usable;
  Objects broken;

  void add(const Object& object) { (object.failed() ? broken : usable).push_back(&object); }
};

// Second step: linking.

struct LinkPlan {
  Objects objects;    // The student's and the suite's, the entry and `with` first.
  Strings flags;      // See bridgeLanguages().
  Strings gaps;       // The errors of each; see runtime/missing.c.
  std::string stubs;  // What missing.c needs appended for them.
};

// Whether a call of exit() in the tests' objects can only be the tests' own, and not the student's.
bool ownsItsExits(const std::string& tests, const BuildRequest& request, const Exercise& exercise) {
  return std::ranges::none_of(filesNamedIn(tests, request.files), [&](const auto& file) {
    return !request.trusted.contains(file.first) && request.isChanged(file.first, exercise) &&
           std::ranges::count(tokensWithoutComments(file.second), "exit", &Token::text) > 0;
  });
}

void addFramework(Compiler& compiler, const BuildRequest& request, LinkPlan& plan) {
  const Framework& framework = *request.framework;
  Objects& objects = plan.objects;
  const size_t count = 1 + request.with.size();
  const auto end = objects.begin() + static_cast<long>(count);
  std::set<std::string> renamed =
      clashingSymbols({objects.begin(), end}, {end, objects.end()}, request.secret);
  const Files& texts = request.secret.contains(request.entry) ? request.secret : request.files;
  std::string tests;
  for (size_t i = 0; i < count; ++i) tests += texts.at(objects[i]->source);
  // See runtime/program_main.cpp.
  if (framework.key == kTestProgram && ownsItsExits(tests, request, compiler.exercise()))
    renamed.insert("exit");
  Strings wrapped = framework.wrapped;
  for (size_t i = 0; i < count; ++i) {
    // Ours is the main unless the file has its own: not one in a student's header.
    const bool keepsMain = framework.runsAlone ||
                           (framework.wrapper.empty() && definesMain(texts.at(objects[i]->source)));
    if (!keepsMain) objects[i] = &compiler.withoutMain(*objects[i]);
    objects[i] = &compiler.withRenamed(*objects[i], renamed);
    for (const std::string& symbol : objects[i]->symbols.defined) {  // The tests' mocks.
      constexpr std::string_view kMock = "__wrap_";
      if (symbol.starts_with(kMock)) wrapped.push_back(symbol.substr(kMock.size()));
    }
  }
  objects.push_back(&compiler.compileRuntime(framework.main, frameworkFiles(request)));
  for (const std::string& function : wrapped) plan.flags.push_back("-Wl,--wrap=" + function);
  if (framework.libraries != nullptr)
    append(plan.flags, framework.libraries(tests, request.frameworkCopy));
}

Object link(Compiler& compiler, const BuildRequest& request, LinkPlan plan) {
  if (request.framework != nullptr) addFramework(compiler, request, plan);
  Objects& objects = plan.objects;
  for (const Object* object : runtimeFor(compiler, request)) objects.push_back(object);
  if (!plan.gaps.empty()) objects.push_back(&compiler.compileRuntime("missing.c", {}, plan.stubs));
  return compiler.link(objects, plan.flags, request.instrument);
}

// A link that misses a name may mean that the file which defines it did not compile. Of a file that
// the exercise asks for it is enough that it has the word.
const Object& causeOf(const Object& link, const Objects& broken, const BuildRequest& request,
                      const Exercise& exercise) {
  constexpr std::string_view kMissing = "undefined reference to ";
  const Object* cause = &link;
  for (const std::string& line : splitLines(demangledText(link.messages))) {
    if (!contains(line, kMissing)) continue;
    const std::string quoted = line.substr(line.find(kMissing) + kMissing.size());
    const std::string symbol = quoted.substr(0, quoted.find('\'', 1)).erase(0, 1);
    for (const Object* object : broken) {
      const std::string& code = request.files.at(object->source);
      if (mayDefine(code, symbol)) return *object;
      if (request.isExpected(object->source, exercise) && contains(code, wordOfSymbol(symbol)))
        cause = object;
    }
  }
  return *cause;
}

// After the link `failed`, widens `plan` step by step, and returns the last link.
Object linkAgain(Compiler& compiler, const BuildRequest& request, const Pool& pool, LinkPlan& plan,
                 Object failed) {
  Object program = std::move(failed);
  if (const Objects more = withNeeded(plan.objects, pool.usable); more != plan.objects) {
    plan.objects = more;
    program = link(compiler, request, plan);
  }
  Strings undefined = undefinedIn(program, plan.objects);
  plan.flags = bridgeLanguages(undefined, plan.objects, pool.usable);
  if (!plan.flags.empty()) program = link(compiler, request, plan);
  if (!program.failed() || !request.allowsGaps) return program;

  for (const std::string& symbol : undefinedIn(program, plan.objects)) {
    plan.stubs += gapFor(symbol, plan.gaps.size());
    const Object lack = {.messages = cat("error: undefined reference to '", symbol, "'\n")};
    plan.gaps.push_back(
        demangledText(causeOf(lack, pool.broken, request, compiler.exercise()).messages));
  }
  return plan.stubs.empty() ? program : link(compiler, request, plan);
}

// A spare copy may be standing in for the file that was meant to be graded.
Strings standInsAmong(const Strings& sources, const Objects& broken, const BuildRequest& request,
                      const Exercise& exercise) {
  const auto meant = std::ranges::find_if(broken, [&](const Object* it) {
    return request.isChanged(it->source, exercise) && request.isExpected(it->source, exercise);
  });
  if (meant == broken.end()) return {};
  for (const std::string& name : sources) {
    const bool isSuites = request.trusted.contains(name) || request.secret.contains(name);
    if (isSuites || !findSource(exercise.solution(), name).empty()) continue;
    return {cat((*meant)->source, " does not compile, and ", name,
                " may have been used in its place.")};
  }
  return {};
}

BuildResult failedBuild(const Object& object) {
  return {.errors = demangledText(object.messages), .limit = object.limit};
}

}  // namespace

Objects runtimeFor(Compiler& compiler, const BuildRequest& request) {
  Objects objects;
  if (!request.standAlone)
    objects = {&compiler.compileRuntime("shim.c"), &compiler.compileRuntime("paths.c")};
  if (request.instrument == Instrument::kFileWatch)
    objects.push_back(&compiler.compileRuntime("watch_files.c"));
  return objects;
}

BuildResult buildProgram(Compiler& compiler, const BuildRequest& request) {
  if (!request.target.empty() && request.framework == nullptr && request.secret.empty())
    return OwnBuild(compiler, request).build();
  // A framework that is not installed must not pass for a mistake in the student's file.
  if (request.framework != nullptr)
    compiler.compileRuntime(request.framework->main, frameworkFiles(request));
  compiler.setSources(request.files, request.trusted);
  const CompiledEntry entry = compileEntry(compiler, request);
  if (entry.failed()) return failedBuild(*entry.objects.back());
  const SpareSources spare = spareSourcesOf(request, compiler.exercise());
  Pool pool;
  for (const Object* object : compiler.compile(spare.plain, request.instrument)) pool.add(*object);

  const Objects needed = withNeeded(entry.objects, pool.usable);
  // A suite that swaps files in has said all that its program is made of.
  LinkPlan plan = {
      .objects = request.trusted.empty() ? withSelfStarting(needed, pool.usable) : needed,
      .gaps = entry.gaps};
  Object program = link(compiler, request, plan);
  if (program.failed() && plan.objects != needed) {
    plan.objects = needed;
    program = link(compiler, request, plan);
  }
  if (program.failed()) {
    for (const Object* object : compiler.compile(spare.withMain, request.instrument))
      pool.add(compiler.withoutMain(*object));
    program = linkAgain(compiler, request, pool, plan, program);
  }
  if (program.failed())
    return failedBuild(causeOf(program, pool.broken, request, compiler.exercise()));

  BuildResult result = {.program = compiler.folder() / program.file,
                        .doubts = entry.doubts,
                        .gaps = plan.gaps,
                        .isSanitized = request.instrument == Instrument::kSanitizers};
  for (const Object* object : plan.objects) {
    result.sources.push_back(object->source);
    result.warnings += object->messages;
    result.waitsForTime |= std::ranges::any_of(object->symbols.needed, showsWaiting);
  }
  append(result.doubts, standInsAmong(result.sources, pool.broken, request, compiler.exercise()));
  return result;
}

}  // namespace parlor
