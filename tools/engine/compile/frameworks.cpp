#include "tools/engine/compile/frameworks.h"

#include <algorithm>
#include <stdexcept>

#include "tools/engine/base/tokens.h"

namespace parlor {

namespace {

Strings googleTestLibraries(std::string_view tests, const Files& /*copy*/) {
  return contains(tests, "gmock") ? Strings{"-lgmock", "-lgtest"} : Strings{"-lgtest"};
}

// A ? stands for what a filter cannot spell. The main leaves out what else that lets through.
Strings googleTestSelection(const Strings& names) {
  Strings patterns;
  for (const std::string& name : names) {
    const size_t number = name.find(" #");  // Of a namesake.
    std::string pattern = name.substr(0, number);
    std::ranges::replace_if(pattern, [](char c) { return c == ':' || c == '-' || c == ' '; }, '?');
    pattern = replaceAll(replaceAll(pattern, ".", "*."), "/", "*/");  // For a renamed fixture.
    patterns.push_back(number == std::string::npos ? pattern : pattern + '*');
  }
  return {"--gtest_filter=" + join(patterns, ":")};
}

// Whoever writes "List.*" also means the parameterised "Sizes/List.*" and the typed "List/0.*".
Strings googleTestFilter(const std::string& filter) {
  Strings sides = split(filter.empty() ? "*" : filter, '-');
  for (std::string& side : sides) {
    for (const std::string& pattern : split(side, ':')) {
      if (pattern.empty()) continue;
      const std::string typed = replaceAll(pattern, ".", "/*.");
      side += cat(":*/", pattern, ":*/", pattern, "/*:", typed, ":*/", typed);
    }
  }
  return {"--gtest_filter=" + join(sides, "-")};
}

// Version 2 and the amalgamated files are all in the main.
Strings catch2Libraries(std::string_view /*tests*/, const Files& copy) {
  const bool hasVersion3 = fs::exists("/usr/include/catch2/catch_all.hpp") ||
                           fs::exists("/usr/local/include/catch2/catch_all.hpp");
  return copy.empty() && hasVersion3 ? Strings{"-lCatch2"} : Strings();
}

// Names of test cases, or any of doctest's own options, as in "--test-suite=lists".
Strings doctestFilter(const std::string& filter) {
  if (filter.empty()) return {};
  return {filter.starts_with('-') ? filter : "--test-case=" + filter};
}

}  // namespace

const std::vector<Framework>& frameworks() {
  static const Strings kChecks = splitWords(
      "TEST_CASE REQUIRE REQUIRE_ CHECK CHECK_ FAIL SECTION SUBCASE INTERNAL_CATCH_ DOCTEST_");
  static const std::vector<Framework> kAll = {
      {.key = "gtest",
       .package = "libgtest-dev libgmock-dev",
       .main = "gtest_main.cpp",
       .headers = {"gtest/", "gmock/"},
       .macros =
           splitWords("TEST TEST_F TEST_P TYPED_TEST EXPECT_ ASSERT_ GTEST_ FAIL ADD_FAILURE"),
       .libraries = googleTestLibraries,
       .select = googleTestSelection,
       .filter = googleTestFilter},
      {.key = "catch2",
       .package = "catch2",
       .main = "catch2_main.cpp",
       .wrapper = "parlor_catch2.h",
       .headers = {"catch2/", "catch.hpp", "catch_amalgamated.", "parlor_catch2.h"},
       .mainMacros = {"CATCH_CONFIG_MAIN", "CATCH_CONFIG_RUNNER"},
       .macros = kChecks,
       .libraries = catch2Libraries},
      {.key = "doctest",
       .package = "doctest-dev",
       .main = "doctest_main.cpp",
       .wrapper = "parlor_doctest.h",
       .headers = {"doctest.h", "parlor_doctest.h"},
       .mainMacros = {"DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN", "DOCTEST_CONFIG_IMPLEMENT"},
       .macros = kChecks,
       .filter = doctestFilter},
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
