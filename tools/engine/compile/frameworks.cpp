#include "tools/engine/compile/frameworks.h"

#include <stdexcept>

#include "tools/engine/base/tokens.h"

namespace parlor {

const std::vector<Framework>& frameworks() {
  static const std::vector<Framework> kAll = {
      {.key = "gtest",
       .main = "gtest_main.cpp",
       .headers = {"gtest/"},
       .libraries = {"-lgtest"},
       .select =
           [](const Strings& names) {
             const std::string filter = join(names, ":");
             return Strings{"--gtest_filter=" + (filter.empty() ? "*" : filter)};
           }},
  };
  return kAll;
}

const Framework& frameworkNamed(std::string_view key) {
  for (const Framework& framework : frameworks()) {
    if (framework.key == key) return framework;
  }
  throw std::invalid_argument(cat("there is no framework ", key));
}

const Framework* frameworkOfHeader(std::string_view name) {
  for (const Framework& framework : frameworks()) {
    for (const std::string& start : framework.headers) {
      if (contains(cat('/', name), '/' + start)) return &framework;
    }
  }
  return nullptr;
}

const Framework* frameworkUsedBy(std::string_view code) {
  for (const Include& include : includesOf(code)) {
    if (const Framework* framework = frameworkOfHeader(include.name)) return framework;
  }
  return nullptr;
}

}  // namespace parlor
