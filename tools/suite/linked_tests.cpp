#include "tools/suite/linked_tests.h"

#include <algorithm>
#include <random>

#include "tools/engine/explain/places.h"
#include "tools/suite/programs.h"
#include "tools/suite/reports.h"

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
  Outcome outcome;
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
  Reply reply = {.breakdown = run.failure, .outcome = run.outcome};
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

// What a test that runs alone has printed.
std::string printedBy(const Outcome& outcome, const Framework& framework) {
  // Of a crash, the diagnosis says the rest.
  const bool showsErrors =
      outcome.kind != Outcome::Kind::kCrashed || contains(outcome.errors, "Assertion ");
  std::string text;
  for (const std::string& line :
       splitLines(stripTerminalCodes(outcome.output + (showsErrors ? outcome.errors : "")))) {
    const auto startsIt = [&](const std::string& it) { return line.starts_with(it); };
    if (!trim(line).empty() && std::ranges::none_of(framework.chatter, startsIt))
      text += line + '\n';
  }
  return excerptOfEnds(text, 1500);
}

// The line of the tests that a message names last. These frameworks do not print it themselves.
std::string assertionIn(const std::string& message, const BuildRequest& request) {
  if (!request.framework->runsAlone) return "";
  Place last;
  for (const std::string& line : splitLines(message)) {
    if (const Place place = placeIn(line, request.secret); place.line > 0) last = place;
  }
  return last.line == 0 ? "" : "\nThe test is in " + trim(showPlace(last, request.secret));
}

Failure earlyExit() {
  return Failure("The program ended before the test did. Does your code call exit()?");
}

// Runs the tests in one process, and returns those that it got to.
std::vector<LinkedTest> runTogether(const Program& program, const Strings& names,
                                    const RunOptions& options) {
  const Reply reply = ask(program, optionsToRun(*program.build, names, options));
  session().test.runs.back().linkedTests = names;
  const BuildRequest& request = program.build->request;
  const bool runsAlone = request.framework->runsAlone;
  std::vector<LinkedTest> tests;
  std::string messages;
  for (const auto& [word, text] : reply.lines) {
    if (word == "start") {
      tests.push_back({text});
      messages = runsAlone ? printedBy(reply.outcome, *request.framework) : "";
    } else if (word.empty()) {
      messages += text + '\n';
    } else if (!tests.empty() && word == "pass") {
      tests.back().passed = true;
    } else if (!tests.empty()) {
      const bool skipped = word == "skip";
      if (runsAlone && trim(messages).empty()) messages = "The test failed, and printed nothing.";
      tests.back().failure =
          Failure(cat(skipped ? "The test was skipped.\n" : "", excerpt(trim(messages), 2000),
                      assertionIn(messages, request)),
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
  const std::string assertion = reachedGap ? "" : assertionIn(messages, request);
  if (!assertion.empty() && contains(reply.outcome.errors, "Assertion ") && !last.failure) {
    last = {last.name, false, Failure(trim(messages) + assertion)};  // Its abort is no crash.
  } else if (reachedGap || (!last.failure && (!last.passed || (runsAlone && reply.breakdown)))) {
    const Failure why = reply.breakdown.value_or(earlyExit());
    last = {last.name, false,
            Failure(trim(cat(excerpt(messages, 2000), why.message())), why.verdict())};
  }
  return tests;
}

// The number of the last gap that a line with this mark names, if there is one.
std::optional<size_t> gapIn(std::string_view printed, std::string_view mark) {
  const size_t at = printed.rfind(mark);
  if (at == std::string_view::npos) return std::nullopt;
  return parseInteger(splitLines(printed.substr(at + mark.size()))[0]);
}

Strings namesOfTestProgram(const Program& program, const LinkedFile& how) {
  if (!how.named.empty()) return how.named;
  Strings names;
  if (how.reportsTap) {
    for (const LinkedTest& test : runTapProgram(program, {})) names.push_back(test.name);
    return names;
  }
  if (!how.listing) return {""};
  RunOptions options = declaredOptions();
  options.arguments = *how.listing;
  const Run run = runProgram(program, "", options);
  if (run.failure) throw Failure(*run.failure);
  for (const std::string& line : splitLines(run.outcome.output)) {
    if (!trim(line).empty() && !contains(names, trim(line))) names.push_back(trim(line));
  }
  return names;
}

}  // namespace

std::vector<LinkedTest> runTapProgram(const Program& program, const Strings& expected) {
  RunOptions options = optionsToRun(*program.build, {""}, declaredOptions());
  options.environment.emplace_back("PARLOR_CARRY_ON=1");  // See runtime/missing.c.
  const Reply reply = ask(program, options);
  const std::string& printed = reply.outcome.output;
  const std::vector<Reported> reported = readTap(printed);
  const Strings names = expected.empty() ? namesIn(reported) : expected;
  const auto isEnding = [](const ReportLine& it) { return it.word == "pass" || it.word == "fail"; };
  const bool hasEnded = std::ranges::any_of(reply.lines, isEnding);
  const auto gapFailure = [&](size_t gap) {
    const Strings& gaps = program.build->gaps;
    return Failure(gap < gaps.size() ? gaps[gap] : "The test did not run.",
                   std::string(kDoesNotCompile));
  };
  std::vector<LinkedTest> tests;
  size_t start = 0;  // Of what was printed since the last test that was reported.
  bool isAfterHole = false;
  for (size_t i = 0; i < names.size(); ++i) {
    const Reported* const own = findReported(reported, names, i);
    const bool isFound = own != nullptr && (own->name == names[i] || own->share < 1);
    const size_t end = isFound ? std::max(start, own->offset) : printed.size();
    const std::string_view before = std::string_view(printed).substr(start, end - start);
    std::optional<size_t> gap = isFound ? gapIn(before, "#parlor-missing ") : std::nullopt;
    if (!gap && !(isFound && isAfterHole)) gap = gapIn(before, "#parlor-cut ");
    LinkedTest test = {names[i]};
    if (gap) {
      test.failure = gapFailure(*gap);
    } else if (!isFound) {
      test.failure =
          reply.breakdown.value_or(hasEnded ? Failure("The test did not run.") : earlyExit());
    } else if (own->isSkipped || own->share < 1) {
      test.failure = Failure(own->message + assertionIn(own->message, program.build->request),
                             std::string(own->isSkipped ? kSkipped : "failed"));
    }
    test.passed = !test.failure;
    tests.push_back(test);
    isAfterHole = !isFound;
    if (isFound) start = end;
  }
  // Only canned lines can report every test of a program that never got to its end.
  if (hasEnded || reply.breakdown || !std::ranges::all_of(tests, &LinkedTest::passed)) return tests;
  for (LinkedTest& test : tests) test = {test.name, false, earlyExit()};
  return tests;
}

RunOptions optionsToRun(const Build& build, const Strings& tests, RunOptions options) {
  const Framework& framework = *build.request.framework;
  const Strings& own = build.request.testArguments;
  for (const std::string& argument : own)
    options.arguments.push_back(replaceAll(argument, "{}", tests[0]));
  if (framework.select != nullptr && own.empty())
    append(options.arguments, framework.select(tests));
  return withRequest("run", tests, std::move(options));
}

Listing listingOf(const Program& program, const LinkedFile& how) {
  const Framework& framework = *program.build->request.framework;
  Listing listing;
  if (framework.key == kTestProgram) {
    for (const std::string& name : namesOfTestProgram(program, how)) {
      if (isChosen(name, how.filter)) listing.tests.emplace_back(name, 1);
    }
    return listing;
  }
  RunOptions options = withRequest("list", {how.filter}, declaredOptions());
  if (framework.filter != nullptr) options.arguments = framework.filter(how.filter);
  const Reply reply = ask(program, options);
  session().test.runs.pop_back();  // It ends too abruptly to be looked at for leaks.
  if (reply.breakdown) throw Failure(*reply.breakdown);
  for (const auto& [word, text] : reply.lines) {
    if (word == "test" && (!framework.runsAlone || isChosen(text, how.filter)))
      listing.tests.emplace_back(text, 1);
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

Strings namesIn(const Listing& listing) {
  Strings names;
  for (const auto& [name, weight] : listing.tests) names.push_back(name);
  return names;
}

Strings listLinkedTests(const Program& program, const std::string& filter) {
  return namesIn(listingOf(program, {.filter = filter}));
}

std::vector<LinkedTest> runLinkedTests(const Program& program, const Strings& names,
                                       const RunOptions& options) {
  // An argument's length is limited.
  const size_t mostAtOnce = program.build->request.framework->runsAlone ? 1 : 200;
  std::map<std::string, LinkedTest> done;
  for (Strings left = names; !left.empty();) {
    const Strings batch(left.begin(), left.begin() + std::min(left.size(), mostAtOnce));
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
