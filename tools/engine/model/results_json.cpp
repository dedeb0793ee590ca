#include "tools/engine/model/results_json.h"

#include <cctype>

namespace parlor {
namespace {

std::string snakeCase(const std::string& key) {
  std::string snake;
  for (const unsigned char c : key) {
    if (std::isupper(c) != 0) snake += '_';
    snake += static_cast<char>(std::tolower(c));
  }
  return snake;
}

std::string camelCase(const std::string& key) {
  Strings words = split(key, '_');
  for (size_t i = 1; i < words.size(); ++i)
    words[i][0] = static_cast<char>(std::toupper(words[i][0]));
  return join(words, "");
}

Json respelled(Json json, std::string (*spell)(const std::string&)) {
  if (json.is_number_float() && json == json.get<long long>()) return json.get<long long>();
  if (json.is_array()) {
    for (Json& item : json) item = respelled(std::move(item), spell);
  }
  if (!json.is_object()) return json;
  Json changed = Json::object();
  for (const auto& item : json.items())
    changed[spell(item.key())] = respelled(std::move(item.value()), spell);
  return changed;
}

}  // namespace

Json inSnakeCase(Json json) { return respelled(std::move(json), snakeCase); }
Json inCamelCase(Json json) { return respelled(std::move(json), camelCase); }

std::string resultsText(Json json) {
  json["format"] = kResultsFormat;
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace parlor
