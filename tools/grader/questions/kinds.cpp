#include "tools/grader/questions/kinds.h"

#include <algorithm>

namespace parlor {
namespace {

// A reader follows about this many statements in a minute.
constexpr size_t kMostSteps = 60;
// A larger number is hard to work out, or is what a variable holds that was never set.
constexpr long kLargestValue = 10000;

Candidate ready(size_t site, std::string text, std::string answer) {
  return {site, [question = Question{.text = std::move(text), .answer = std::move(answer)}] {
            return question;
          }};
}

std::string describeValue(const Watched& variable, long value, bool mayBeCharacter = false) {
  if (variable.type == Scalar::kBool) return value != 0 ? "true" : "false";
  const bool isCharacter = (value >= ' ' && value <= '~') || value == '\n' || value == '\t';
  if (!isCharacter || (variable.type != Scalar::kCharacter && !mayBeCharacter)) return cat(value);
  const std::string inQuotes = quote(std::string(1, static_cast<char>(value)));
  return cat('\'', inQuotes.substr(1, inQuotes.size() - 2), "' (", value, ')');
}

std::string describeStatement(const Site& site) {
  return cat("line ", site.line, ": `", excerpt(site.code, 80), '`');
}

bool isAloneOnItsLine(const Material& material, const Site& site) {
  return std::ranges::count_if(material.code.sites, [&](const Site& it) {
           return it.line == site.line && it.file == site.file;
         }) == 1;
}

// It may follow an `if` there, but no loop, which sets variables too.
bool isOnlyActionOnItsLine(const Material& material, const Site& site) {
  const auto acts = [&](const Site& it) {
    return it.line == site.line && it.file == site.file &&
           !(it.isControl && it.code.starts_with("if"));
  };
  return std::ranges::count_if(material.code.sites, acts) == 1;
}

bool isShort(const TracedRun& run, size_t steps) {
  return !run.input.empty() && run.isWhole() &&
         static_cast<size_t>(std::ranges::count(run.events, false, &TraceEvent::isValue)) <= steps;
}

// Such a number can be guessed from the exercise's page, without the code.
bool isInPlainSight(const TracedRun& run, long number) {
  const std::string typed = run.run.keys ? join(*run.run.keys, "") : run.run.input;
  const auto shows = [&](const std::string& line) {
    return std::ssize(line) == number || findPhrase(line, cat(number)) != std::string::npos;
  };
  return std::abs(number) <= 1 || std::ranges::any_of(splitLines(typed), shows) ||
         std::ranges::any_of(run.screen.lines, shows);
}

// Each text once, and only a few about one statement.
class Collector {
 public:
  void add(size_t site, const std::string& text, std::string answer, bool isGuessable = false) {
    int& count = counts_[{site, isGuessable}];
    if (count == 4 || !texts_.insert(text).second) return;
    ++count;
    all.push_back(ready(site, text, std::move(answer)));
    all.back().isGuessable = isGuessable;
  }

  Candidates all;

 private:
  std::set<std::string> texts_;
  std::map<std::pair<size_t, bool>, int> counts_;
};

void addValues(const Material& material, const TracedRun& run, Collector& found) {
  static const Strings kTimes = {"first", "second", "third", "fourth"};
  std::map<size_t, std::vector<long>> values;
  for (size_t i = 0; !run.input.empty() && i < std::min(run.events.size(), kMostSteps); ++i) {
    const auto& [isValue, number, value] = run.events[i];
    if (isValue && values[number].size() < kTimes.size()) values[number].push_back(value);
  }
  // The last time asks for more than the first. The variable's name would give much away.
  for (const auto& [number, given] : values) {
    const Site& site = material.code.sites[number];
    if (site.isControl || site.variables.empty() || std::abs(given.back()) > kLargestValue ||
        !isOnlyActionOnItsLine(material, site))
      continue;
    found.add(number,
              cat("Your program gets ", run.input, ". What value does line ", site.line,
                  " give its variable the ", kTimes[given.size() - 1], " time?"),
              cat('`', site.variables[0].name, "` becomes ",
                  describeValue(site.variables[0], given.back()), '.'),
              isInPlainSight(run, given.back()));
  }
}

void addCounts(const Material& material, const TracedRun& run, Collector& found) {
  if (!isShort(run, 2 * kMostSteps)) return;
  std::map<size_t, long> counts;
  for (const TraceEvent& event : run.events) counts[event.site] += event.isValue ? 0 : 1;
  for (const auto& [number, count] : counts) {
    const Site& site = material.code.sites[number];
    if (count < 2 || count > 15 || site.isControl || site.isDeclaration ||
        !isAloneOnItsLine(material, site))
      continue;
    found.add(
        number,
        cat("Your program gets ", run.input, ". How many times does line ", site.line, " run?"),
        counted(count, "time"), isInPlainSight(run, count));
  }
}

// These need no input, so they also suit a game of chance.
void addBranches(const Material& material, const TracedRun& run,
                 std::set<std::pair<size_t, size_t>>& seen, Collector& found) {
  const std::vector<TraceEvent>& events = run.events;
  for (size_t i = 0; i < events.size(); ++i) {
    const Site& site = material.code.sites[events[i].site];
    size_t next = i + 1 + site.variables.size();
    if (events[i].isValue || !site.isControl || site.variables.empty()) continue;
    while (next < events.size() && std::ranges::count(site.elseIfs, events[next].site) > 0) ++next;
    if (next >= events.size() || std::ranges::count(site.outcomes, events[next].site) == 0)
      continue;
    Strings values;
    for (size_t k = 0; k < site.variables.size(); ++k) {
      const long value = events[i + 1 + k].value;
      if (std::abs(value) <= kLargestValue)
        values.push_back(cat('`', site.variables[k].name, "` is ",
                             describeValue(site.variables[k], value, contains(site.code, "'"))));
    }

    const Site& outcome = material.code.sites[events[next].site];
    if (values.size() < site.variables.size() ||
        !seen.emplace(events[i].site, events[next].site).second)
      continue;
    found.add(events[i].site,
              cat("Your program comes to the `if` on line ", site.line, ", and ",
                  join(values, ", and "), ". Which statement runs once that `if`",
                  site.elseIfs.empty() ? " has" : " and its `else if`s have", " decided?"),
              "The one on " + describeStatement(outcome), events[next].site == site.outcomes[0]);
  }
}

void addSkipped(const Material& material, const TracedRun& run, Collector& found) {
  if (!isShort(run, 2 * kMostSteps)) return;
  std::map<std::pair<std::string, std::string>, std::vector<size_t>> skipped;
  std::set<std::pair<std::string, std::string>> entered;
  for (size_t number = 0; number < material.code.sites.size(); ++number) {
    const Site& site = material.code.sites[number];
    if (run.sites.contains(number)) {
      entered.emplace(site.file, site.function);
    } else {
      skipped[{site.file, site.function}].push_back(number);
    }
  }
  for (const auto& [function, numbers] : skipped) {
    if (!entered.contains(function) || numbers.size() > 4) continue;
    Strings statements;
    for (const size_t number : numbers)
      statements.push_back(describeStatement(material.code.sites[number]));
    found.add(numbers[0],
              cat("Your program gets ", run.input, ". Which statements of `", function.second,
                  "` never run?"),
              "On " + join(statements, "\nOn "));
  }
}

// The lines that only one task's tests reach, and often.
void addTaskLines(const Material& material, const Task& task, Collector& found) {
  std::map<size_t, size_t> hits;
  std::set<size_t> others;
  size_t runs = 0;
  for (const TracedRun& run : material.runs) {
    if (run.task != task.id) others.insert(run.sites.begin(), run.sites.end());
    if (run.task != task.id || !run.hasPassed) continue;
    ++runs;
    for (const size_t number : run.sites) ++hits[number];
  }
  std::map<std::pair<std::string, std::string>, std::vector<size_t>> byFunction;
  for (const auto& [number, count] : hits) {
    const Site& site = material.code.sites[number];
    if (!others.contains(number) && site.isOwn && 3 * count >= runs)
      byFunction[{site.file, site.function}].push_back(number);
  }
  // A referee may play one set of games for several tasks, which then all go to the first.
  const bool sharesGames = std::ranges::any_of(currentRubric().tasks, [&](const Task& it) {
    return !it.manual && it.source.empty() && it.reruns.empty() &&
           !session().records[it.id].empty() &&
           std::ranges::all_of(session().records[it.id],
                               [](const TestRecord& test) { return test.runs.empty(); });
  });
  if (others.empty() || byFunction.empty() || byFunction.size() > 4 || sharesGames) return;
  Strings places;
  size_t largest = 0;
  size_t first = 0;
  for (const auto& [function, numbers] : byFunction) {
    std::set<int> lines;
    for (const size_t number : numbers) lines.insert(material.code.sites[number].line);
    const std::string where = lines.size() > 4
                                  ? cat("between lines ", *lines.begin(), " and ", *lines.rbegin())
                                  : describeLines(lines);
    places.push_back(cat('`', function.second, "` in ", function.first, ", ", where));
    if (numbers.size() > largest) first = numbers[0];
    largest = std::max(largest, numbers.size());
  }
  if (largest < 2) return;
  found.add(first,
            cat("Point to code that is there for the task ", quote(task.title),
                ", and say what it does."),
            "Only this task's tests reach these, though shared code may do a part too:\n" +
                join(places, "\n"));
}

std::string describeLine(const Strings& lines, size_t index) {
  return index < lines.size() ? quote(lines[index]) : "nothing more";
}

// Nothing if the change makes no difference that can be foreseen.
std::optional<Question> differenceIn(const TracedCode& code, const TracedRun& run, size_t change,
                                     const std::string& supposing) {
  if (!run.run.linkedTests.empty()) {
    if (run.run.linkedTests.size() != 1 || !run.hasPassed || !failsWhenChanged(run, change))
      return std::nullopt;
    return Question{.text = supposing + " What would go wrong, and when?",
                    .answer = cat("For example, the test ", quote(run.test), " would fail.")};
  }
  const Strings& before = run.screen.lines;
  const Screen changed = runChanged(run, change);
  if (!changed.isSound || changed.lines == before) return std::nullopt;
  const size_t at = std::ranges::mismatch(before, changed.lines).in1 - before.begin();
  const std::string fresh = describeLine(changed.lines, at);
  if (contains(fresh, "\\x") || fresh == describeLine(before, at))
    return std::nullopt;  // It could not be shown.
  const bool losesAll =
      std::ranges::all_of(changed.lines, [](const std::string& it) { return trim(it).empty(); });
  if (losesAll) return std::nullopt;  // Anybody would guess that.
  if (!isForeseeable(code, run, change, changed)) return std::nullopt;
  const std::string difference = cat(fresh, " in place of ", describeLine(before, at));
  const size_t steps = std::ranges::count(changed.trace, 'S');
  if (isShort(run, 2 * kMostSteps) && steps <= 2 * kMostSteps && !run.run.keys) {
    return Question{
        .text =
            cat(supposing, " Your program gets ", run.input,
                ". Which line of its output would be the first to differ, and what would it be?"),
        .answer = cat("Line ", at + 1, " would be ", difference, '.')};
  }
  constexpr size_t kLinesBefore = 6;
  Strings context(before.begin() + static_cast<long>(at - std::min(at, kLinesBefore)),
                  before.begin() + static_cast<long>(at));
  for (std::string& line : context) line = "  " + excerpt(line, 100);
  const std::string input = run.run.keys ? "" : cat(", with the input ", quote(run.run.input));
  return Question{
      .text = supposing + " What would a user notice, and when?",
      .answer = cat("For example, in the test ", quote(run.test), input,
                    context.empty() ? "" : ", after\n", join(context, "\n"),
                    context.empty() ? ", " : "\n", "the screen would have ", difference, '.')};
}

}  // namespace

Candidates followQuestions(const Material& material) {
  Candidates all;
  for (const CodeFact& fact : material.code.facts)
    all.push_back(ready(fact.site, fact.text, fact.answer));
  return all;
}

Candidates locateQuestions(const Material& material) {
  Collector found;
  for (const TracedRun& run : material.runs) addSkipped(material, run, found);
  for (const Task& task : currentRubric().tasks) addTaskLines(material, task, found);
  return found.all;
}

Candidates predictQuestions(const Material& material) {
  Collector found;
  std::set<std::pair<size_t, size_t>> branches;
  for (const TracedRun& run : material.runs) {
    addValues(material, run, found);
    addCounts(material, run, found);
    addBranches(material, run, branches, found);
  }
  return found.all;
}

Candidates changeQuestions(const Material& material) {
  static constexpr size_t kMostTries = 8;
  Candidates all;
  for (size_t i = 0; i < material.code.changes.size(); ++i) {
    const CodeChange& change = material.code.changes[i];
    const Site& site = material.code.sites[change.site];
    if (!site.isControl && !isOnlyActionOnItsLine(material, site)) continue;
    const auto make = [&material, &change, i]() -> std::optional<Question> {
      std::vector<const TracedRun*> runs;
      for (const TracedRun& run : material.runs) {
        if (run.sites.contains(change.site) && run.screen.isSound &&
            (run.isSeenByUser() || !run.run.linkedTests.empty()))
          runs.push_back(&run);
      }
      std::ranges::stable_sort(runs, {}, [](const TracedRun* it) {
        return std::pair(it->input.empty(), it->events.size());
      });
      runs.resize(std::min(runs.size(), kMostTries));
      const std::string supposing = cat("Suppose that line ", material.code.sites[change.site].line,
                                        ' ', change.supposing, '.');
      for (const TracedRun* run : runs) {
        if (auto question = differenceIn(material.code, *run, i + 1, supposing)) return question;
      }
      return std::nullopt;
    };
    all.push_back({change.site, make});
  }
  return all;
}

}  // namespace parlor
