// Hides who wrote something, for anonymous pages.
#pragma once

#include <map>
#include <set>
#include <span>

#include "tools/course/systems/identity.h"
#include "tools/engine/base/files.h"

namespace parlor {

// Text is read as pieces: "MiraQuillon_42" has three. A run of pieces is hidden if it spells a
// name, whatever its letter case, accents and joints. A name that is also an ordinary word, like
// Will, is hidden only where it is used as a name; templates/ordinary_words.txt lists such words.
// What signatures.h finds is hidden too. Until hide() is called, nothing is.
class Disguise {
 public:
  void hide(const Identity& who);
  void hide(std::string_view name);  // Of a group, or of anybody else.

  // The words of the starter count as ordinary, since everybody has them. Call it after hide().
  void spare(const Files& starter);

  // It adds and removes no line.
  std::string apply(std::string_view text) const;

 private:
  // How sure it is that a spelling stands for somebody.
  enum class Form {
    kGuess,  // Of a name that came squashed: "quillon" and "quil" of "quillonmira".
    kPart,   // "quillon"
    kWhole,  // "miraquillon", "mquillon", or an id. Its pieces may stand apart.
  };
  struct Piece;
  using Pieces = std::span<const Piece>;

  static std::vector<Piece> piecesOf(std::string_view line);
  void add(const std::string& key, Form form);
  void addParts(const Strings& parts);
  void addSquashed(const std::string& key);
  void addId(std::string_view id);

  bool isOrdinary(const std::string& key) const;
  bool holdsAName(const std::string& key) const;
  bool isName(std::string_view line, Pieces all, size_t first, size_t count) const;
  size_t piecesToHide(std::string_view line, Pieces all, size_t first) const;
  std::string applyToLine(std::string_view line) const;

  bool isActive_ = false;
  std::map<std::string, Form> forms_;  // These two are in small, plain letters.
  std::set<std::string> starterWords_;
};

}  // namespace parlor
