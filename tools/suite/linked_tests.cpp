#include "tools/suite/linked_tests.h"

#include <algorithm>
#include <random>

#include "tools/suite/programs.h"

namespace parlor {
namespace {

// A line of a report: "pass", or "start" and a name. A message has no `word`.
struct ReportLine {
  std::string word;
  std::string text;
};

struct Reply {
  std::vector<ReportLine> lines;
  std::optional<Failure> breakdown;
};

constexpr const char* kRequest = ".request";

RunOptions withRequest(const std::string& mode, const Strings& lines, RunOptions options) {
  std::random_device chance;
  options.files[kRequest] = cat(chance(), chance(), '\n', mode, '\n', join(lines, "\n"));
  return options;
}

std::optional<Failure> gapReached(const Program& program, const Files& left) {
  const Strings& gaps = program.build->gaps;
  if (gaps.empty() || !left.contains(".missing")) return std::nullopt;
  const size_t gap = parseInteger(left.at(".missing")).value_or(0);
  return Failure(gaps[gap < gaps.size() ? gap : 0], std::string(kDoesNotCompile));
}

Reply ask(const Program& program, const RunOptions& options) {
  const std::string token = splitLines(options.files.at(kRequest))[0];
  Run run = runProgram(program, "", options);
  // Even if the test passed: a death test takes any end for the one that it wanted.
  if (const std::optional<Failure> gap = gapReached(program, run.files)) run.failure = gap;
  Reply reply = {.breakdown = run.failure};
  for (const std::string& line : splitLines(run.files[".report"])) {
    if (!line.starts_with(token + ' ')) {
      reply.lines.push_back({"", line});
      continue;
    }
    const std::string rest = line.substr(token.size() + 1);
    const size_t blank = std::min(rest.find(' '), rest.size());
    reply.lines.push_back({rest.substr(0, blank), rest.substr(std::min(blank + 1, rest.size()))});
  }
  return reply;
}

// Runs the tests in one process, and returns those that it got to.
std::vector<LinkedTest> runTogether(const Program& program, const Strings& names,
                                    const RunOptions& options) {
  const Reply reply = ask(program, optionsToRun(*program.build, names, options));
  session().test.runs.back().linkedTests = names;
  std::vector<LinkedTest> tests;
  std::string messages;
  for (const auto& [word, text] : reply.lines) {
    if (word == "start") {
      tests.push_back({text});
      messages.clear();
    } else if (word.empty()) {
      messages += text + '\n';
    } else if (!tests.empty() && word == "pass") {
      tests.back().passed = true;
    } else if (!tests.empty()) {
      const bool skipped = word == "skip";
      tests.back().failure =
          Failure(cat(skipped ? "The test was skipped.\n" : "", excerpt(trim(messages), 2000)),
                  std::string(skipped ? kSkipped : "failed"));
    }
  }
  const Strings& gaps = program.build->gaps;
  if (tests.empty() && !gaps.empty() && !reply.breakdown) {  // It was cut out whole.
    return {{names[0], false, Failure(gaps[0], std::string(kDoesNotCompile))}};
  }
  if (tests.empty()) tests.push_back({names[0]});
  LinkedTest& last = tests.back();
  const bool reachedGap = reply.breakdown && reply.breakdown->verdict() == kDoesNotCompile;
  if (reachedGap || (!last.passed && !last.failure)) {
    const Failure why = reply.breakdown.value_or(
        Failure("The program ended before the test did. Does your code call exit()?"));
    last = {last.name, false,
            Failure(trim(cat(excerpt(messages, 2000), why.message())), why.verdict())};
  }
  return tests;
}

}  // namespace

RunOptions optionsToRun(const Build& build, const Strings& tests, RunOptions options) {
  const Framework& framework = *build.request.framework;
  if (framework.select != nullptr) append(options.arguments, framework.select(tests));
  return withRequest("run", tests, std::move(options));
}

Listing listingOf(const Program& program, const std::string& filter) {
  RunOptions options = withRequest("list", {filter}, declaredOptions());
  const Framework& framework = *program.build->request.framework;
  if (framework.filter != nullptr) options.arguments = framework.filter(filter);
  const Reply reply = ask(program, options);
  session().test.runs.pop_back();  // It ends too abruptly to be looked at for leaks.
  if (reply.breakdown) throw Failure(*reply.breakdown);
  Listing listing;
  for (const auto& [word, text] : reply.lines) {
    if (word == "test") listing.tests.emplace_back(text, 1);
    if (listing.tests.empty()) continue;
    auto& [name, weight] = listing.tests.back();
    if (word == "weight") weight = std::max(0.0, parseNumber(text).value_or(1));
    if (word != "namesake") continue;
    const size_t blank = text.find(' ');
    listing.namesakes[name] = {text.substr(blank + 1),
                               static_cast<int>(parseInteger(text.substr(0, blank)).value_or(0))};
  }
  return listing;
}

Strings listLinkedTests(const Program& program, const std::string& filter) {
  Strings names;
  for (const auto& [name, weight] : listingOf(program, filter).tests) names.push_back(name);
  return names;
}

std::vector<LinkedTest> runLinkedTests(const Program& program, const Strings& names,
                                       const RunOptions& options) {
  constexpr size_t kMostAtOnce = 200;  // An argument's length is limited.
  std::map<std::string, LinkedTest> done;
  for (Strings left = names; !left.empty();) {
    const Strings batch(left.begin(), left.begin() + std::min(left.size(), kMostAtOnce));
    for (LinkedTest& test : runTogether(program, batch, options)) done[test.name] = std::move(test);
    if (std::erase_if(left, [&](const std::string& name) { return done.contains(name); }) == 0) {
      done[left[0]] = {left[0], false, Failure("The test did not run.")};
    }
  }
  std::vector<LinkedTest> tests;
  for (const std::string& name : names) tests.push_back(done[name]);
  return tests;
}

LinkedTest runLinkedTest(const Program& program, const std::string& name,
                         const RunOptions& options) {
  return runLinkedTests(program, {name}, options)[0];
}

}  // namespace parlor
