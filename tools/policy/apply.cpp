#include <algorithm>
#include <cmath>

#include "tools/base/system.h"
#include "tools/model/score.h"
#include "tools/policy/classlist.h"
#include "tools/policy/rules.h"

namespace parlor {
namespace {

void undo(std::vector<Result>& results) {
  ClassList::undo(results);
  for (Result& result : results) {
    result.adjustments.clear();
    result.policyReview.clear();
    result.givenTotal.reset();
    for (TaskResult& task : result.tasks) {
      task.mark.reset();
      for (TestResult& test : task.tests) test.voided = false;
    }
  }
}

// "AsksAgain", "asks again" and, for all its parameters, "AsksAgain/3".
bool isNamed(const TestResult& test, const std::string& key) {
  return key.empty() || key == columnKey(test.name) ||
         key == columnKey(test.name.substr(0, test.name.find('/')));
}

void voidTest(const VoidedTest& voided, std::vector<Result>& results, bool wholeClass) {
  const std::string key = columnKey(voided.test);
  std::map<std::string, bool> named;  // Each test's name, and whether it is meant.
  bool found = false;
  for (Result& result : results) {
    for (TaskResult& task : result.tasks) {
      if (task.id != voided.task) continue;
      for (TestResult& test : task.tests) {
        const auto [entry, isNew] = named.try_emplace(test.name);
        if (isNew)
          found |= entry->second = voided.test == test.name ||
                                   (voided.test.empty() == key.empty() && isNamed(test, key));
        test.voided |= entry->second;
      }
    }
  }
  if (found || named.empty() || !wholeClass) return;
  Strings names;
  for (const auto& [name, meant] : named) names.push_back(name);
  throw UsageError(cat(voided.place, ": ", voided.task, " has no test ", quote(voided.test), '.',
                       didYouMean(voided.test, names), " Its tests are ",
                       excerpt(join(names, ", "), 1000), '.'));
}

// A row as it bears on one result. A row about the student comes before one about the group.
template <typename Rule>
struct Bearing {
  const Rule* rule;
  bool viaGroup;
};

class Application {
 public:
  Application(const PolicyRules& rules, const Rubric& rubric, std::vector<Result>& results,
              bool wholeClass)
      : rules_(rules),
        rubric_(rubric),
        results_(results),
        wholeClass_(wholeClass),
        class_(rules.roster, results, wholeClass) {}

  void run() {
    for (const VoidedTest& voided : rules_.voided) voidTest(voided, results_, wholeClass_);
    const auto marks = distribute(rules_.marks);
    const auto extensions = shareExtensions();
    for (size_t i = 0; i < results_.size(); ++i) {
      Result& result = results_[i];
      score(rubric_, result);  // Gives it each of the rubric's tasks.
      const std::vector<const Mark*> chosen = chooseMarks(marks[i], result);
      markTasks(chosen, result);
      score(rubric_, result);
      const size_t source = class_.source(i);
      if (result.status == Status::kGraded)
        chargeLateness(rules_, results_[source].who, extensions[source], result);
      markTotal(chosen, result);
      withhold(result);
      score(rubric_, result);
    }
  }

 private:
  [[noreturn]] void failUnknown(const Subject& subject) const {
    Strings known;
    for (const Result& result : results_) {
      known.insert(known.end(), {result.who.student, result.who.name});
      append(known, result.who.aliases);
    }
    for (const Person& person : rules_.roster.people) known.push_back(person.group);
    std::erase(known, "");
    throw UsageError(cat(subject.place, ": ", quote(subject.who),
                         " is no student or group of this class.", didYouMean(subject.who, known),
                         rules_.roster.people.empty()
                             ? " A student who handed nothing in is known only from a roster.csv."
                             : ""));
  }

  // The rows of each result.
  template <typename Rule>
  std::vector<std::vector<Bearing<Rule>>> distribute(const std::vector<Rule>& rows) const {
    std::vector<std::vector<Bearing<Rule>>> bearings(results_.size());
    for (const Rule& row : rows) {
      const auto [found, isGroup] = class_.find(row.who);
      if (found.empty() && wholeClass_) failUnknown(row);
      if (found.size() > 1 && !isGroup) {
        throw UsageError(cat(
            row.place, ": ", quote(row.who), " could be ", quote(results_[found[0]].who.student),
            " or ", quote(results_[found[1]].who.student), ". Write the one that you mean."));
      }
      for (const size_t result : found) bearings[result].push_back({&row, isGroup});
    }
    return bearings;
  }

  // By upload: those who share one also share their extensions.
  std::vector<std::vector<const Extension*>> shareExtensions() const {
    std::vector<std::vector<const Extension*>> shared(results_.size());
    const auto bearings = distribute(rules_.extensions);
    for (size_t i = 0; i < results_.size(); ++i) {
      std::vector<size_t> uploads = {class_.source(i)};
      for (const std::string& partner : results_[i].who.partners) {
        for (const size_t other : class_.find(partner).results) uploads.push_back(other);
      }
      for (const size_t upload : uploads) {
        for (const auto& bearing : bearings[i]) shared[upload].push_back(bearing.rule);
      }
    }
    return shared;
  }

  // One mark for each task and for the total, and one adjustment for each reason.
  static std::vector<const Mark*> chooseMarks(std::vector<Bearing<Mark>> bearings,
                                              const Result& result) {
    std::stable_partition(bearings.begin(), bearings.end(), [](auto& it) { return !it.viaGroup; });
    std::vector<const Mark*> chosen;
    std::map<std::string, Bearing<Mark>> first;
    for (const Bearing<Mark>& bearing : bearings) {
      const Mark& mark = *bearing.rule;
      // A row that was pasted twice counts once.
      const std::string key = mark.task == kAdjust ? cat(mark.task, mark.reason) : mark.task;
      const auto [earlier, isNew] = first.emplace(key, bearing);
      if (isNew) {
        chosen.push_back(&mark);
      } else if (earlier->second.viaGroup == bearing.viaGroup &&
                 earlier->second.rule->points != mark.points) {
        throw UsageError(cat(mark.place, ": ", quote(result.who.student),
                             " already has another mark for this, in ", earlier->second.rule->place,
                             ". Keep one."));
      }
    }
    return chosen;
  }

  static void markTasks(const std::vector<const Mark*>& marks, Result& result) {
    for (TaskResult& task : result.tasks) {
      for (const Mark* mark : marks) {
        if (mark->task != task.id) continue;
        task.mark = mark->points;
        task.note = mark->reason;
      }
    }
  }

  // As an adjustment, so that it holds whoever scores the result again.
  void withhold(Result& result) const {
    if (result.status != Status::kGraded || result.givenTotal) return;
    double total = 0;
    Strings waiting;
    for (const TaskResult& task : result.tasks) {
      total += task.score;
      const bool required =
          rubric_.findTask(task.id)->required || contains(rules_.required, task.id);
      if (required && !task.mark) waiting.push_back(task.id);
    }
    if (waiting.empty()) return;
    for (const Adjustment& adjustment : result.adjustments) total += adjustment.points;
    const std::string why =
        cat("The score is withheld until a tutor has marked ", join(waiting, " and "), '.');
    result.adjustments.push_back({-std::max(0.0, std::round(total * 100) / 100), why});
    result.policyReview.push_back(why);
  }

  // A given total also shows as an adjustment, so that the parts still add up.
  static void markTotal(const std::vector<const Mark*>& marks, Result& result) {
    for (const Mark* mark : marks) {
      if (mark->task == kAdjust) result.adjustments.push_back({mark->points, mark->reason});
    }
    for (const Mark* mark : marks) {
      if (mark->task != kTotal) continue;
      double change = mark->points;
      for (const TaskResult& task : result.tasks) change -= task.score;
      result.givenTotal = mark->points;
      result.adjustments = {{std::round(change * 100) / 100,
                             cat("The total was set to ", mark->points, ": ", mark->reason)}};
    }
  }

  const PolicyRules& rules_;
  const Rubric& rubric_;
  std::vector<Result>& results_;
  bool wholeClass_;
  const ClassList class_;
};

}  // namespace

void applyPolicy(const Policy& policy, const Rubric& rubric, std::vector<Result>& results,
                 bool wholeClass) {
  const auto byStudent = [](const Result& a, const Result& b) {
    return a.who.student < b.who.student;
  };
  static const PolicyRules kNone;
  const PolicyRules& rules = policy.rules ? *policy.rules : kNone;
  undo(results);
  std::sort(results.begin(), results.end(), byStudent);
  Application(rules, rubric, results, wholeClass).run();
  std::sort(results.begin(), results.end(), byStudent);
}

}  // namespace parlor
