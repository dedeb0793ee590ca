// Values as JSON, with nlohmann's library. It is slow to compile, so few files include this.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& to, const std::optional<Value>& value) {
    to = value ? json(*value) : json();
  }
  static void from_json(const json& from, std::optional<Value>& value) {
    value = from.is_null() ? std::nullopt : std::optional(from.get<Value>());
  }
};

// Makes a struct an object of these members. It does not compile unless it names them all.
#define PARLOR_JSON(Type, ...)                                                                     \
  inline void nameEveryMember(const Type& whole) { [[maybe_unused]] auto& [__VA_ARGS__] = whole; } \
  NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Type, __VA_ARGS__)

namespace parlor {

using Json = nlohmann::json;

// For Parlor's own processes and caches. MessagePack, unlike JSON's text, holds any bytes.
inline std::string toBytes(const Json& json) {
  std::string bytes;
  Json::to_msgpack(json, bytes);
  return bytes;
}

// Nothing unless `bytes` are all that toBytes() gave for such a value.
template <typename Value>
std::optional<Value> fromBytes(const std::string& bytes) {
  try {
    return Json::from_msgpack(bytes).get<Value>();
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace parlor
