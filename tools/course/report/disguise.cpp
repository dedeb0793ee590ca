#include "tools/course/report/disguise.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "tools/course/report/page.h"
#include "tools/course/report/plain_letters.h"
#include "tools/course/report/signatures.h"
#include "tools/course/systems/systems.h"
#include "tools/formats/table.h"

namespace parlor {

// Letters or digits. A capital starts a new piece, as in "myName" and "HTMLPage".
struct Disguise::Piece {
  size_t begin = 0;
  size_t end = 0;
  std::string key;
  bool isCapitalised = false;
};

namespace {

constexpr size_t kMostPiecesOfAName = 8;
constexpr size_t kLongestName = 60;
constexpr size_t kFewestDigits = 5;  // Fewer could be any number of the program's.

enum class Glyph { kOther, kCapital, kSmall, kDigit, kAccent };

Glyph glyphOf(Character character) {
  const auto code = static_cast<UChar32>(character.code);
  if (character.length == 0) return Glyph::kOther;
  if ((U_GET_GC_MASK(code) & U_GC_M_MASK) != 0) return Glyph::kAccent;
  if (u_isdigit(code) != 0) return Glyph::kDigit;
  if (u_isupper(code) != 0) return Glyph::kCapital;
  return u_isalpha(code) != 0 ? Glyph::kSmall : Glyph::kOther;
}

std::string keyFor(std::string_view text) { return columnKey(inPlainLetters(text)); }

bool isCommonWord(const std::string& key) {
  static const Strings kList = splitWords(templateFile("ordinary_words.txt"));
  static const std::set<std::string> kWords(kList.begin(), kList.end());
  const auto isWordWith = [&](std::string_view ending) {
    if (!key.ends_with(ending) || key.size() < ending.size() + 3) return false;
    const std::string stem = key.substr(0, key.size() - ending.size());
    return kWords.contains(stem) || (ending != "s" && kWords.contains(stem + 'e'));
  };
  return kWords.contains(key) || isWordWith("s") || isWordWith("ed") || isWordWith("ing");
}

// As it is typed where a keyboard lacks its letters: Mueller for Müller.
std::string spelledOut(std::string_view name) {
  constexpr std::array<std::pair<const char*, const char*>, 5> kLetters = {
      {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ø", "oe"}, {"å", "aa"}}};
  std::string spelled = foldCase(name);
  for (const auto& [letter, letters] : kLetters) spelled = replaceAll(spelled, letter, letters);
  return spelled;
}

bool isWithinAWord(std::string_view gap) {
  return gap.empty() || gap == "_" || gap == "-" || gap == "'" || gap == "’";
}

bool isWithinAName(std::string_view gap) {
  return isWithinAWord(gap) || gap == " " || gap == "." || gap == ". " || gap == ", ";
}

// Whether the text around an ordinary word makes a name of it: "by Will", "Will's", "// Will".
bool isUsedAsAName(std::string_view before, std::string_view after) {
  if (after.starts_with("'s") || after.starts_with("’s")) return true;
  static const Strings kCues = {"by", "am", "i'm", "i’m", "thanks", "regards,", "(c)", "©"};
  before.remove_prefix(before.size() -
                       std::min(before.size(), kLongestName));  // Lines can be huge.
  const Strings words = splitWords(lowerCase(before));
  if (before.ends_with(' ') && !words.empty() && contains(kCues, words.back())) return true;
  constexpr std::string_view kFrame = "/*#-~ \t\r";
  return !words.empty() && before.find_first_not_of(kFrame) == std::string_view::npos &&
         after.find_first_not_of(kFrame) == std::string_view::npos;
}

}  // namespace

std::vector<Disguise::Piece> Disguise::piecesOf(std::string_view line) {
  std::vector<Piece> pieces;
  Glyph last = Glyph::kOther;
  size_t lastAt = 0;
  for (size_t at = 0; at < line.size();) {
    const Character character = firstCharacter(line.substr(at));
    const size_t end = at + std::max<size_t>(character.length, 1);
    Glyph glyph = glyphOf(character);
    if (glyph == Glyph::kAccent) {
      if (last != Glyph::kOther) pieces.back().end = end;
      at = end;
      continue;
    }
    // The n of "\nMira" is no letter.
    if (at > 0 && line[at - 1] == '\\' && contains("nt", line.substr(at, 1))) glyph = Glyph::kOther;

    if (glyph == Glyph::kSmall && last == Glyph::kCapital) {
      if (pieces.back().begin < lastAt) {
        pieces.back().end = lastAt;
        pieces.push_back({.begin = lastAt, .isCapitalised = true});
      }
    } else if (glyph != last && glyph != Glyph::kOther) {
      pieces.push_back({.begin = at, .isCapitalised = glyph == Glyph::kCapital});
    }
    if (glyph != Glyph::kOther) pieces.back().end = end;
    last = glyph;
    lastAt = at;
    at = end;
  }
  for (Piece& piece : pieces) piece.key = keyFor(line.substr(piece.begin, piece.end - piece.begin));
  return pieces;
}

void Disguise::add(const std::string& key, Form form) {
  if (key.size() < (isDigits(key) ? kFewestDigits : 2)) return;
  Form& known = forms_.try_emplace(key, form).first->second;
  known = std::max(known, form);
}

void Disguise::addParts(const Strings& parts) {
  for (const std::string& part : parts) {
    add(part, Form::kPart);
    for (const std::string& other : parts) {
      if (other == part) continue;
      add(other + part, Form::kWhole);
      // With an initial, a short name would spell other words: "she", "map".
      if (part.size() < 4 || isDigits(other)) continue;
      add(other[0] + part, Form::kWhole);
      if (!isCommonWord(part)) add(part + other[0], Form::kPart);
    }
  }
}

// The family name comes first, but nothing says where it ends.
void Disguise::addSquashed(const std::string& key) {
  if (key.size() > kLongestName) return;
  add(key, Form::kWhole);
  for (size_t cut = 2; cut + 2 <= key.size(); ++cut) {
    const std::string family = key.substr(0, cut);
    const std::string given = key.substr(cut);
    add(family, Form::kGuess);
    add(given, Form::kGuess);
    add(given + family, Form::kWhole);
    if (family.size() >= 4) add(given[0] + family, Form::kGuess);
    for (size_t length = 5; length < given.size(); ++length)
      add(given.substr(0, length), Form::kGuess);  // A second family name.
  }
}

void Disguise::addId(std::string_view id) {
  id = id.substr(0, id.find('@'));
  if (const std::string key = keyFor(id); key.size() > 2) add(key, Form::kWhole);
  Strings parts;
  for (const Piece& piece : piecesOf(id)) {
    if (piece.key.size() > 2) parts.push_back(piece.key);
  }
  addParts(parts);
}

void Disguise::hide(std::string_view name) {
  isActive_ = true;
  for (const std::string& spelling : {inPlainLetters(name), inPlainLetters(spelledOut(name))}) {
    add(columnKey(spelling), Form::kWhole);
    Strings parts = splitWords(nameKey(spelling));  // With "obrien",
    for (const Piece& piece : piecesOf(spelling)) {
      if (piece.key.size() > 3) parts.push_back(piece.key);  // and with "brien".
    }
    addParts(parts);
  }
}

void Disguise::hide(const Identity& who) {
  hide(who.name);
  if (traitsOf(who.system).squashesNames && !contains(who.name, " ")) addSquashed(keyFor(who.name));
  addId(who.student);
  for (const std::string& alias : who.aliases) addId(alias);
  for (const std::string& partner : who.partners) addId(partner);
}

void Disguise::spare(const Files& starter) {
  if (!isActive_) return;
  for (const auto& [name, text] : starter) {
    const std::string words = cat(name, '\n', isBinary(text) ? "" : text);
    std::string word;  // The pieces so far of one such as "max_long".
    size_t end = 0;
    for (const Piece& piece : piecesOf(words)) {
      if (!isWithinAWord(std::string_view(words).substr(end, piece.begin - end))) word.clear();
      word += piece.key;
      end = piece.end;
      starterWords_.insert(piece.key);
      if (word.size() <= kLongestName) starterWords_.insert(word);
    }
  }
}

bool Disguise::isOrdinary(const std::string& key) const {
  return key.size() < 2 || starterWords_.contains(key) || isCommonWord(key);
}

// For words that are run together in one letter case, like "quillonsum". A short name turns up in
// other words by chance, as Alan does in "balance", so the rest must then be a word.
bool Disguise::holdsAName(const std::string& key) const {
  if (isOrdinary(key)) return false;
  for (size_t from = 0; from < key.size(); ++from) {
    for (size_t length = 4; length <= std::min(key.size() - from, kLongestName); ++length) {
      const auto found = forms_.find(key.substr(from, length));
      if (found == forms_.end() || isOrdinary(found->first)) continue;
      if (length >= (found->second == Form::kGuess ? 7 : 6)) return true;
      const std::string before = key.substr(0, from);
      const std::string after = key.substr(from + length);
      const auto isWord = [&](const std::string& it) {
        return it.empty() || it == "my" || (it.size() > 2 && isOrdinary(it));
      };
      if (isWord(before) && (isWord(after) || after == "s")) return true;
    }
  }
  return false;
}

bool Disguise::isName(std::string_view line, Pieces all, size_t first, size_t count) const {
  const Pieces run = all.subspan(first, count);
  std::string key;
  std::string withoutInitials;  // "Will J. Young"
  bool standsApart = false;
  for (size_t i = 0; i < count; ++i) {
    key += run[i].key;
    if (run[i].key.size() > 1 || i == 0 || i + 1 == count) withoutInitials += run[i].key;
    if (i > 0)
      standsApart |= !isWithinAWord(line.substr(run[i - 1].end, run[i].begin - run[i - 1].end));
  }
  const auto found = forms_.find(forms_.contains(key) ? key : withoutInitials);
  if (found == forms_.end()) return count == 1 && holdsAName(key);
  const Form form = found->second;
  if (standsApart && form != Form::kWhole) return false;

  const bool isCapitalised = std::ranges::all_of(run, &Piece::isCapitalised);
  const bool isCued = isUsedAsAName(line.substr(0, run.front().begin), line.substr(run.back().end));
  if (isOrdinary(key)) return isCued && (isCapitalised || count > 1);
  if (count == 1) return isCapitalised || form != Form::kGuess || key.size() > 2;
  if (!std::ranges::all_of(run, [&](const Piece& it) { return isOrdinary(it.key); })) return true;
  // "Max Long" and "max_long" are names. "long max" and "m_price" are not.
  const bool hasInitial = run.front().key.size() == 1 || run.back().key.size() == 1;
  return isCapitalised || (!hasInitial && form != Form::kGuess && (isCued || !standsApart));
}

// Of the longest name that starts at `first`, or 0.
size_t Disguise::piecesToHide(std::string_view line, Pieces all, size_t first) const {
  const auto gapBefore = [&](size_t i) {
    return line.substr(all[i - 1].end, all[i].begin - all[i - 1].end);
  };
  size_t count = 1;
  while (count < kMostPiecesOfAName && first + count < all.size() &&
         isWithinAName(gapBefore(first + count)))
    ++count;
  while (count > 0 && !isName(line, all, first, count)) --count;
  // The number in a login, like "mquillon42".
  const size_t next = first + count;
  const bool hasNumber = count > 0 && next < all.size() && gapBefore(next).empty() &&
                         isDigits(all[next].key) && all[next].key.size() > 1;
  return hasNumber ? count + 1 : count;
}

std::string Disguise::applyToLine(std::string_view line) const {
  const std::vector<Piece> pieces = piecesOf(line);
  std::string shown;
  size_t done = 0;
  for (size_t i = 0; i < pieces.size();) {
    const size_t count = piecesToHide(line, pieces, i);
    if (count > 0) {
      shown += cat(line.substr(done, pieces[i].begin - done), kHiddenName);
      done = pieces[i + count - 1].end;
    }
    i += std::max<size_t>(count, 1);
  }
  return cat(shown, line.substr(done));
}

std::string Disguise::apply(std::string_view text) const {
  if (!isActive_) return std::string(text);
  Strings lines = split(text, '\n');
  for (std::string& line : lines) line = applyToLine(withoutSignatures(line));
  return join(lines, "\n");
}

}  // namespace parlor
