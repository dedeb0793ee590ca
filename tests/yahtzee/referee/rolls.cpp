#include "tests/yahtzee/referee/rolls.h"

#include <algorithm>

namespace parlor::yahtzee {
namespace {

constexpr size_t kMostUnseenFaces = 20;  // A cup may roll when it is made.

bool isSortedCopy(const std::string& dice, const std::string& other) {
  return dice != other && std::ranges::is_permutation(dice, other) &&
         (std::ranges::is_sorted(dice) || std::ranges::is_sorted(dice, std::greater()));
}

}  // namespace

void Rolls::follow(const Strings& lines, std::string_view frozen, bool rollIsDue) {
  const std::vector<Faces> all = facesIn(lines);
  const bool isAsScripted = followScript(all, frozen);
  if (isAsScripted) {
    inDoubt_ = false;
  } else if (rollIsDue || !frozen.empty()) {
    guess(all, rollIsDue);
  }
  for (const Faces& faces : all) {
    seen_.insert(faces.dice);
    if (isAsScripted && faces.dice != dice()) asides_.insert(faces.dice);
  }
  const auto showsThem = [&](const Faces& it) { return it.dice == dice(); };
  if (isAsScripted && (leads_.empty() || std::ranges::count_if(all, showsThem) == 1))
    leads_.insert(shown_.lead);
}

// Takes the faces for the game's if a roll of all but the frozen dice gives them.
bool Rolls::takeIfNext(const Faces& faces, std::string_view frozen) {
  std::string next = dice();
  size_t drawn = drawn_;
  for (size_t position = 0; position < next.size(); position++) {
    if (!contains(frozen, cat(position))) next[position] = script_[drawn++ % script_.size()];
  }
  if (faces.dice != next) return false;
  shown_ = faces;
  drawn_ = drawn;
  return true;
}

// A bad answer may freeze nothing, and a game that does not wait shows several rolls alike.
bool Rolls::followScript(const std::vector<Faces>& all, std::string_view frozen) {
  bool rolled = false;
  for (const Faces& faces : all) {
    if (!rolled) {
      rolled = takeIfNext(faces, frozen) || takeIfNext(faces, "");
    } else if (faces.whole && faces.lead == shown_.lead) {
      takeIfNext(faces, "");
    }
  }
  return rolled;
}

// For a game that has not rolled, or not as the rules say.
void Rolls::guess(std::vector<Faces> all, bool rollIsDue) {
  std::set<std::string> originals = {dice()};
  for (const Faces& faces : all) originals.insert(faces.dice);
  std::erase_if(all, [&](const Faces& faces) {
    const auto isOriginal = [&](const std::string& it) { return isSortedCopy(faces.dice, it); };
    return !faces.whole || std::ranges::any_of(originals, isOriginal);
  });
  if (!rollIsDue && std::ranges::count(all, dice(), &Faces::dice) > 0) return;

  std::string ahead;
  for (size_t i = 0; i < kMostUnseenFaces + dice().size(); i++)
    ahead += script_[(drawn_ + i) % script_.size()];
  size_t nearest = std::string::npos;
  for (const Faces& faces : all) {
    if (rollIsDue && !seen_.contains(faces.dice))
      nearest = std::min(nearest, ahead.find(faces.dice));
  }
  if (nearest != std::string::npos) {
    drawn_ += nearest;
    followScript(all, "");
    if (leads_.empty()) leads_.insert(shown_.lead);
    inDoubt_ = false;
    return;
  }

  const auto isUnlike = [&](const Faces& faces) { return !leads_.contains(faces.lead); };
  if (!rollIsDue || !std::ranges::all_of(all, isUnlike)) std::erase_if(all, isUnlike);
  std::erase_if(all,
                [&](const Faces& it) { return it.dice == dice() || asides_.contains(it.dice); });
  if (all.empty()) return;
  shown_ = all.back();
  inDoubt_ = !rollIsDue || std::ranges::count(all, dice(), &Faces::dice) < std::ssize(all);
}

}  // namespace parlor::yahtzee
