// Reads the YAML files that people write by hand, and tells them where they went wrong.
#pragma once

#include <optional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// A value of a YAML file. Each accessor throws a UsageError with the file and line if the value is
// of another kind.
class Yaml {
 public:
  // Takes any encoding that decodeText() does. The top must be a map.
  static Yaml load(const fs::path& file);

  // Insists that this is a map with no keys but these, and returns it.
  const Yaml& only(const Strings& keys) const;
  // Insists that `format`, if it is there, is not newer than this.
  void requireFormat(int newest) const;

  const Yaml* find(std::string_view key) const;  // Null if absent. Letter case does not matter.
  const Yaml& at(std::string_view key) const;
  const Yaml& under(std::string_view key) const;  // If absent, it has no entries and no items.
  const std::vector<Yaml>& entries() const;       // Of a map; see key().
  std::vector<Yaml> items() const;                // Of a list; a lone value is a list of one.

  const std::string& key() const { return key_; }
  const std::string& place() const { return place_; }
  bool isText() const { return kind_ == Kind::kText; }
  const std::string& text() const;
  Strings texts() const;
  double number(double least, double most) const;
  bool flag() const;
  size_t choice(const Strings& choices) const;

  // Leave `value` alone if the key is absent.
  void read(std::string_view key, std::string& value) const;
  void read(std::string_view key, Strings& value) const;
  void read(std::string_view key, bool& value) const;

  [[noreturn]] void fail(std::string_view message) const;

 private:
  friend struct YamlConverter;
  enum class Kind { kEmpty, kText, kList, kMap };

  std::string subject() const;

  Kind kind_ = Kind::kEmpty;
  std::string place_;  // "exercise.yaml:12"
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

// A file of "key: value" lines, which Yaml::load reads back.
std::string yamlOf(const std::vector<std::pair<std::string, std::string>>& entries);

}  // namespace parlor
