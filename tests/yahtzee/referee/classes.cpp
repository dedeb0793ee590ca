#include "tests/yahtzee/referee/classes.h"

#include <algorithm>

#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/screen.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/model/evidence.h"
#include "tools/suite/tours.h"

namespace parlor::yahtzee {
namespace {

constexpr int kLongestCard = 20;

Recipe probeFor(const Strings& classNames, Files replace = {}) {
  std::string macros = classNames.size() == 1 ? cat("#define ONLY_", classNames[0], '\n') : "";
  for (const std::string& name : classNames) {
    if (submittedFiles().contains(name + ".h")) macros += cat("#define WITH_", name, '\n');
  }
  replace["grader_choices.h"] = macros;
  replace["grader_probe.cpp"] = exerciseFile("referee/testdata/probe.cpp");
  return {.entry = "grader_probe.cpp", .replace = replace, .sanitize = true};
}

Recipe probeWith(const std::string& className) {
  if (className == "scorecard" && !standIns().empty()) return probeFor({className}, standIns());
  try {
    return build(probeFor({"cupofdice", "chance", "fullhouse", "smallstraight", "largestraight",
                           "scorecard"}))
        .recipe;
  } catch (const Failure&) {
    return probeFor({className});
  }
}

std::string describe(const std::string& query) {
  const Strings words = splitWords(query);
  if (words[0] == "cup") return cat("freezing, unfreezing and rolling a cup of ", words[1]);
  if (words[0] == "name" || words[0] == "class") return cat("entry ", words[1], " of a new card");
  return cat("calcScore on the dice ", words[1]);
}

// Else the compiler would complain of the probe, which the student has never seen.
void requireItsClass(const std::string& className) {
  const Files spellings = {{"smallstraight", "SmallStraight"}, {"largestraight", "LargeStraight"}};
  if (!spellings.contains(className)) return;
  for (const auto& [file, text] : filesNamedBy(className + ".h", submittedFiles())) {
    if (std::ranges::count(tokensOf(text), spellings.at(className), &Token::text) > 0) return;
  }
  throw Failure(cat(className, ".h must declare a class called ", spellings.at(className),
                    ". Use exactly these capital and small letters."),
                std::string(kDoesNotCompile));
}

// Something to do with a cup of dice that all show 1, and what they must show afterwards.
struct CupTrial {
  std::string query;
  std::string story;
  std::string wanted;
};

std::vector<CupTrial> cupTrials() {
  std::vector<CupTrial> trials;
  for (int size : {1, 2, 3, 4, 5, 6, 7, 12}) {
    auto add = [&](const std::string& steps, const std::string& story, char face) {
      trials.push_back({cat("cup ", size, " r1", steps),
                        cat("We rolled a cup of ", size, " so that it showed ",
                            std::string(size, '1'), ". Then we ", story, '.'),
                        std::string(size, face)});
    };
    std::string all;
    for (int position = 0; position < size; position++) all += cat(" f", position);
    add(all + " u r2", "froze every die, called unfreezeAll() and rolled twos", '2');
    add(all + " u", "froze every die and called unfreezeAll(), but did not roll", '1');
    add(" r2", "rolled twos", '2');
    add(" u r2", "called unfreezeAll() with no die frozen, and rolled twos", '2');
    add(all + " u" + all + " r2", "called unfreezeAll(), froze every die and rolled twos", '1');
    add(all + " u" + all + " u r2",
        "froze every die and called unfreezeAll(), did both again, and rolled twos", '2');
    for (int position = 0; position < size; position++) {
      add(cat(" f", position, " u r2"),
          cat("froze die ", position, ", called unfreezeAll() and rolled twos"), '2');
    }
  }
  return trials;
}

void checkCup() {
  const std::vector<CupTrial> trials = cupTrials();
  Strings queries;
  for (const CupTrial& trial : trials) queries.push_back(trial.query);
  const Strings shown = ask("cupofdice", queries);
  for (size_t i = 0; i < trials.size(); i++) {
    if (shown[i] == trials[i].wanted) continue;
    throw Failure(cat(trials[i].story, "\nThe dice should show ", trials[i].wanted,
                      ", but they show ", quote(shown[i]), '.'));
  }
}

Strings queriesOfEveryRoll(const std::string& subject) {
  Strings queries;
  for (const std::string& dice : allRolls()) queries.push_back(cat(subject, ' ', dice));
  return queries;
}

// The line at which the sanitizers stop a class that scores every roll, or "".
std::string stoppingPlace(const std::string& className, const std::string& subject) {
  std::string place;
  if (!submittedFiles().contains(className + ".h") || passes([&] { scoresOf(className, subject); }))
    return place;
  passes([&] {
    const std::string input = join(queriesOfEveryRoll(subject), "\n") + "\n";
    place = crashPlace(runProgram(build(probeWith(className)), input).outcome);
  });
  return place;
}

bool breaksDown(const std::string& className) {
  return submittedFiles().contains(className + ".h") &&
         !passes([&] { scoresOf(className, className); });
}

Files asInStarter(const std::string& className) {
  Files files;
  for (const std::string& file : {className + ".h", className + ".cpp"}) {
    const std::string& text = starterFiles().at(file);
    if (!submittedFiles().contains(file) || submittedFiles().at(file) != text) files[file] = text;
  }
  return files;
}

}  // namespace

Strings ask(const std::string& className, const Strings& queries) {
  if (!submittedFiles().contains(className + ".h")) {
    throw Failure(cat("Your work has no file called ", className, ".h."));
  }
  requireItsClass(className);
  return probe(probeWith(className), queries, describe);
}

const Strings& scoresOf(const std::string& className, const std::string& subject) {
  static std::map<std::string, Once> asked;
  static std::map<std::string, Strings> scores;
  asked[subject].run([&] { scores[subject] = ask(className, queriesOfEveryRoll(subject)); });
  return scores.at(subject);
}

Strings scoresToJudge(const std::string& className, const std::string& subject) {
  const std::string place = stoppingPlace(className, subject);
  for (const std::string earlier : {"chance", "fullhouse", "smallstraight", "largestraight"}) {
    if (place.empty() || earlier == className) break;
    if (stoppingPlace(earlier, earlier) != place) continue;
    Recipe plain = probeWith(className);
    plain.sanitize = false;
    Strings scores;
    if (passes([&] { scores = probe(plain, queriesOfEveryRoll(subject)); })) return scores;
    excuse(cat("The error at ", place,
               " has cost another task. Until you fix it, we cannot test "
               "this one."));
  }
  return scoresOf(className, subject);
}

void expectRightOnEveryRoll(const std::string& entry, const Strings& scores) {
  std::vector<size_t> wrong;
  for (size_t i = 0; i < allRolls().size(); i++) {
    if (scores[i] != cat(ruleScore(entry, allRolls()[i]))) wrong.push_back(i);
  }
  if (wrong.empty()) return;
  const std::string& dice = allRolls()[wrong[0]];
  const bool inOrder = std::ranges::is_sorted(dice);
  if (isPreview() && entry.ends_with("straight")) {
    throw Failure(
        cat("Your ", entry, " gives a wrong score for ", wrong.size(), " of the 7776 rolls.\n",
            "Write your own tests to find one. The page lists common bugs under own_tests.\n",
            "To run your tests: tools/bazel test //starter/yahtzee:testscoreentry\n",
            "Or see \"Without Bazel\" on the page."));
  }
  throw Failure(cat(
      "Your ", entry, " on the dice ", dice, " scores ", excerpt(scores[wrong[0]], 20),
      ", but it should score ", ruleScore(entry, dice), ".\nIt is wrong for ", wrong.size(),
      " of the 7776 rolls.",
      inOrder ? "" : "\nHint: It is always right when the dice are in order from low to high."));
}

int numberOnCard(std::string_view name) {
  static const Card card = [] {
    Strings queries;
    for (int number = 1; number <= kLongestCard; number++) queries.push_back(cat("name ", number));
    Strings lines;
    for (const std::string& shown : ask("scorecard", queries)) {
      lines.push_back(cat(lines.size() + 1, ' ', shown, " *"));
    }
    return cardIn(lines, newCard());
  }();
  const Entry* entry = findEntry(card, name);
  return entry != nullptr ? entry->number : 0;
}

void expectRightCup() {
  static Once checking;
  checking.run(checkCup);
}

Files standInStraight(const std::string& size) {
  std::string header = exerciseFile("referee/testdata/stand_in_straight.h");
  header = replaceAll(header, "CLASS", size == "small" ? "SmallStraight" : "LargeStraight");
  header = replaceAll(header, "NAME", size + " straight");
  header = replaceAll(header, "POINTS", size == "small" ? "30" : "40");
  return {{size + "straight.h", header}, {size + "straight.cpp", ""}};
}

const Files& standIns() {
  static const Files all = [] {
    Files files = passes(expectRightCup) ? Files() : asInStarter("cupofdice");
    for (const std::string className : {"chance", "fullhouse"}) {
      if (breaksDown(className)) files.merge(asInStarter(className));
    }
    for (const std::string size : {"small", "large"}) {
      if (breaksDown(size + "straight")) files.merge(standInStraight(size));
    }
    return files;
  }();
  return all;
}

}  // namespace parlor::yahtzee
