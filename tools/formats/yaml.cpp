#include "tools/formats/yaml.h"

#include <yaml-cpp/yaml.h>

#include "tools/engine/base/system.h"
#include "tools/formats/encoding.h"

namespace parlor {

struct YamlConverter {
  std::string file;
  int valuesLeft = 200'000;  // Aliases can make a small file endless.
  long bytesLeft = 16 << 20;

  Yaml convert(const YAML::Node& node, const YAML::Mark& mark, const std::string& key, int depth) {
    Yaml value;
    value.place_ = cat(file, ':', std::max(mark.line, 0) + 1);
    value.key_ = key;
    bytesLeft -= std::ssize(key) + (node.IsScalar() ? std::ssize(node.Scalar()) : 0);
    if (--valuesLeft < 0 || bytesLeft < 0 || depth > 50)
      value.fail("this is too large or too deeply nested.");
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::kText;
      value.text_ = node.Scalar();
    } else if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::kList;
      for (const auto& item : node)
        value.children_.push_back(convert(item, item.Mark(), key, depth + 1));
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::kMap;
      for (const auto& entry : node) {
        Yaml child = convert(entry.second, entry.first.Mark(), entry.first.Scalar(), depth + 1);
        if (value.find(child.key_) != nullptr)
          child.fail(child.subject() + " stands twice; keep one.");
        value.children_.push_back(std::move(child));
      }
    }
    return value;
  }
};

Yaml Yaml::load(const fs::path& file) {
  constexpr size_t kLargest = 1 << 20;
  if (!fs::is_regular_file(file)) throw UsageError(file.string() + " does not exist.");
  if (fs::file_size(file) > kLargest)
    throw UsageError(file.string() + " is over the limit of 1 MB.");
  std::string text =
      replaceAll(replaceAll(decodeText(readFile(file)).text, "\r\n", "\n"), "\r", "\n");
  text = replaceAll(text, ":\u00A0", ": ");  // As pasted from a web page.
  try {
    const YAML::Node top = YAML::Load(text);
    Yaml yaml = YamlConverter{file}.convert(top, top.Mark(), "", 0);
    yaml.entries();
    return yaml;
  } catch (const YAML::Exception& error) {
    throw UsageError(cat(file.string(), ':', error.mark.line + 1, ": ", printable(error.msg),
                         ". Indent with spaces, not tabs, close each [ and {, and put quotes around"
                         " text that holds \": \" or starts with a symbol."));
  }
}

const Yaml& Yaml::only(const Strings& keys) const {
  for (const Yaml& entry : entries()) {
    if (contains(keys, lowerCase(entry.key_))) continue;
    entry.fail(cat(entry.subject(), " is not a key here.", didYouMean(entry.key_, keys),
                   " The keys are ", join(keys, ", "), "."));
  }
  return *this;
}

void Yaml::requireFormat(int newest) const {
  const Yaml* format = find("format");
  if (format != nullptr && format->number(1, 1e9) > newest) {
    format->fail(cat("format ", format->text(), " needs a newer Parlor; this one reads up to ",
                     newest, "."));
  }
}

const Yaml* Yaml::find(std::string_view key) const {
  for (const Yaml& entry : entries()) {
    if (entry.key_.size() == key.size() && lowerCase(entry.key_) == lowerCase(key)) return &entry;
  }
  return nullptr;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* value = find(key);
  if (value == nullptr) fail(cat("add \"", key, ":\" here."));
  return *value;
}

const Yaml& Yaml::under(std::string_view key) const {
  static const Yaml kAbsent;
  const Yaml* value = find(key);
  return value != nullptr ? *value : kAbsent;
}

const std::vector<Yaml>& Yaml::entries() const {
  if (kind_ == Kind::kText || kind_ == Kind::kList)
    fail(subject() + " should hold \"key: value\" lines.");
  return children_;
}

std::vector<Yaml> Yaml::items() const {
  return kind_ == Kind::kList || kind_ == Kind::kEmpty ? children_ : std::vector{*this};
}

const std::string& Yaml::text() const {
  if (kind_ == Kind::kEmpty) fail(subject() + " needs a value; write \"\" for empty text.");
  if (kind_ != Kind::kText)
    fail(subject() + " takes one value. If this is text, put it in quotes.");
  return text_;
}

Strings Yaml::texts() const {
  Strings texts;
  for (const Yaml& item : items()) texts.push_back(item.text());
  return texts;
}

double Yaml::number(double least, double most) const {
  const std::optional<double> number = parseNumber(text());
  if (!number || *number < least || *number > most) {
    fail(cat(subject(), " takes a number from ", least, " to ", most, ", not ", quote(text_), "."));
  }
  return *number;
}

bool Yaml::flag() const { return choice({"true", "false", "yes", "no"}) % 2 == 0; }

size_t Yaml::choice(const Strings& choices) const {
  for (size_t i = 0; i < choices.size(); ++i) {
    if (lowerCase(choices[i]) == lowerCase(text())) return i;
  }
  fail(cat(subject(), " cannot be ", quote(text_), ".", didYouMean(text_, choices), " It takes ",
           join(choices, ", "), "."));
}

void Yaml::read(std::string_view key, std::string& value) const {
  if (const Yaml* found = find(key)) value = found->text();
}

void Yaml::read(std::string_view key, Strings& value) const {
  if (const Yaml* found = find(key)) value = found->texts();
}

void Yaml::read(std::string_view key, bool& value) const {
  if (const Yaml* found = find(key)) value = found->flag();
}

void Yaml::fail(std::string_view message) const { throw UsageError(cat(place_, ": ", message)); }

std::string yamlOf(const std::vector<std::pair<std::string, std::string>>& entries) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  for (const auto& [key, value] : entries) out << YAML::Key << key << YAML::Value << value;
  out << YAML::EndMap;
  return cat(out.c_str(), '\n');
}

std::string Yaml::subject() const { return key_.empty() ? "the file" : quote(key_); }

}  // namespace parlor
