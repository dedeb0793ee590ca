#include "tools/grader/questions/choose.h"

#include <algorithm>
#include <array>
#include <random>

#include "tools/grader/questions/kinds.h"
#include "tools/suite/declared.h"

namespace parlor {
namespace {

constexpr size_t kWanted = 5;
constexpr int kMostMisses = 12;  // In a round. Each costs some runs.

struct Deck {
  std::string kind;
  Candidates candidates;
};

// What a question must be. Thin work has to make do with less.
enum class Need { kNewLine, kAnyLine, kAnything };

class Dealer {
 public:
  explicit Dealer(const Material& material)
      : material_(material),
        decks_{{{"follow", followQuestions(material)},  // From easy to hard.
                {std::string(kLocate), locateQuestions(material)},
                {"predict", predictQuestions(material)},
                {"change", changeQuestions(material)}}} {
    std::string text;
    for (const Site& site : material.code.sites) text += site.code;
    std::seed_seq seed(text.begin(), text.end());
    std::mt19937 random(seed);
    for (Deck& deck : decks_) {
      std::erase_if(deck.candidates,
                    [&](const Candidate& it) { return !material.sitesThatRun.contains(it.site); });
      std::ranges::shuffle(deck.candidates, random);
    }
  }

  // One of each kind, and then more of the harder ones.
  std::vector<Question> dealRound() {
    std::array<std::vector<Question>, 4> hands;
    lines_.clear();
    misses_ = 0;
    size_t count = 0;
    for (const Need need : {Need::kNewLine, Need::kAnyLine, Need::kAnything}) {
      for (size_t turn = 0; turn < kWanted * decks_.size() && count < kWanted; ++turn) {
        const size_t kind = std::array<size_t, 4>{2, 3, 0, 1}[turn % decks_.size()];
        std::optional<Question> question = draw(decks_[kind], need);
        if (!question) continue;
        hands[kind].push_back(std::move(*question));
        ++count;
      }
    }
    std::vector<Question> all;
    for (const std::vector<Question>& hand : hands) all.insert(all.end(), hand.begin(), hand.end());
    return all;
  }

 private:
  std::optional<Question> draw(Deck& deck, Need need) {
    for (auto next = deck.candidates.begin(); next != deck.candidates.end();) {
      if (&deck == &decks_.back() && misses_ == kMostMisses) break;
      const Site& site = material_.code.sites[next->site];
      const bool isRepeat = lines_.contains({site.file, site.line});
      if ((need == Need::kNewLine && isRepeat) || (need != Need::kAnything && next->isGuessable)) {
        ++next;
        continue;
      }
      std::optional<Question> question = next->make();
      next = deck.candidates.erase(next);
      if (!question) ++misses_;
      if (!question) continue;
      lines_.emplace(site.file, site.line);
      const bool namesFile = material_.code.files.size() > 1 && deck.kind != kLocate;
      return Question{deck.kind,
                      printable(cat(namesFile ? cat("In ", site.file, ": ") : "", question->text)),
                      site.file, site.line, printable(question->answer)};
    }
    return std::nullopt;
  }

  const Material& material_;
  std::array<Deck, 4> decks_;
  std::set<std::pair<std::string, int>> lines_;
  int misses_ = 0;
};

std::string whyNothingRuns() {
  std::string why = "No line that the student wrote runs in a test that ends properly.";
  for (const auto& [key, build] : session().builds) {
    if (build.failure && build.request.trusted.contains(kTracedMark))
      return "Parlor cannot trace this code.";
    if (build.failure) why = "The code does not compile.";
  }
  return why;
}

}  // namespace

Questions chooseQuestions(int round) {
  constexpr size_t kMostSites = 5000;
  const auto hasRuns = [](const auto& task) {
    return std::ranges::any_of(task.second, [](const TestRecord& it) { return !it.runs.empty(); });
  };
  if (std::ranges::none_of(session().records, hasRuns)) return {.note = whyNothingRuns()};
  const Outcome inspected = traceSubmission();
  std::optional<TracedCode> code = fromBytes<TracedCode>(inspected.output);
  if (!code || code->sites.size() > kMostSites) return {.note = "The code is too large to read."};
  if (code->files.empty()) return {.note = "The code is the starter's, or only g++ can read it."};

  Material material = {std::move(*code)};
  material.runs = traceRuns(material.code);
  for (const TracedRun& run : material.runs) {
    for (const size_t site : run.sites) {
      if (material.code.sites[site].isOwn) material.sitesThatRun.insert(site);
    }
  }
  if (material.sitesThatRun.empty()) return {.note = whyNothingRuns()};
  Dealer dealer(material);
  Questions questions;
  for (int i = 0; i < round; ++i) questions.list = dealer.dealRound();
  if (questions.list.size() < kWanted)
    questions.note =
        cat("The work is too thin for more than ",
            counted(questions.list.size(), round > 1 ? "new question" : "question"), '.');
  return questions;
}

}  // namespace parlor
