#include "tools/engine/compile/frameworks.h"

#include <algorithm>
#include <stdexcept>

#include "tools/engine/base/outline.h"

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

bool hasSources(const Files& copy) {
  return std::ranges::any_of(copy, [](const auto& file) { return isSource(file.first); });
}

Strings checkLibraries(std::string_view /*tests*/, const Files& copy) {
  return hasSources(copy) ? Strings() : Strings{"-lcheck", "-lsubunit", "-lrt", "-lm"};
}

Strings cmockaLibraries(std::string_view /*tests*/, const Files& copy) {
  return hasSources(copy) ? Strings() : Strings{"-lcmocka"};
}

// Unity's own scripts write one that runs each function whose name starts with "test".
std::string unityMain(std::string_view tests) {
  std::string calls;
  for (const Declaration& it : outlineOf(tests)) {
    const auto bracket = std::ranges::find(it.tokens, "(", &Token::text);
    if (!it.bodyStart || bracket == it.tokens.begin()) continue;
    const std::string& name = (bracket - 1)->text;
    const bool takesNothing = (bracket + 1)->text == ")" || (bracket + 2)->text == ")";
    if (name.starts_with("test") && takesNothing) calls += cat("RUN_TEST(", name, "); ");
  }
  return cat("\nint main(void) { UNITY_BEGIN(); ", calls, "return UNITY_END(); }\n");
}

Strings nameAsArgument(const Strings& names) { return names[0].empty() ? Strings() : names; }

}  // namespace

bool Framework::owns(std::string_view file) const {
  return std::ranges::any_of(headers, [&](const std::string& start) {
    const std::string path = cat('/', file);
    // "check.h" is not the start of "check.hpp".
    return start.ends_with(".h") && runsAlone ? path.ends_with('/' + start)
                                              : contains(path, '/' + start);
  });
}

const std::vector<Framework>& frameworks() {
  static const Strings kChecks = splitWords(
      "TEST_CASE REQUIRE REQUIRE_ CHECK CHECK_ FAIL SECTION SUBCASE INTERNAL_CATCH_ DOCTEST_");
  static const std::vector<Framework> kAll = {
      {.key = "gtest",
       .package = "libgtest-dev libgmock-dev",
       .file = "/usr/include/gmock/gmock.h",
       .main = "gtest_main.cpp",
       .headers = {"gtest/", "gmock/"},
       .macros =
           splitWords("TEST TEST_F TEST_P TYPED_TEST EXPECT_ ASSERT_ GTEST_ FAIL ADD_FAILURE"),
       .libraries = googleTestLibraries,
       .select = googleTestSelection,
       .filter = googleTestFilter},
      {.key = "catch2",
       .package = "catch2",
       .file = "/usr/include/catch2",
       .main = "catch2_main.cpp",
       .wrapper = "parlor_catch2.h",
       .headers = {"catch2/", "catch.hpp", "catch_amalgamated.", "parlor_catch2.h"},
       .mainMacros = {"CATCH_CONFIG_MAIN", "CATCH_CONFIG_RUNNER"},
       .macros = kChecks,
       .libraries = catch2Libraries},
      {.key = "doctest",
       .package = "doctest-dev",
       .file = "/usr/include/doctest/doctest.h",
       .main = "doctest_main.cpp",
       .wrapper = "parlor_doctest.h",
       .headers = {"doctest.h", "parlor_doctest.h"},
       .mainMacros = {"DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN", "DOCTEST_CONFIG_IMPLEMENT"},
       .macros = kChecks,
       .filter = doctestFilter},
      {.key = "unity",
       .main = "unity_main.cpp",
       .headers =
           splitWords("unity.h unity.c unity_internals. unity_config. unity_fixture unity_memory."),
       .macros = splitWords("TEST_ASSERT TEST_ASSERT_ TEST_FAIL TEST_FAIL_ RUN_TEST UNITY_TEST_"),
       .runsAlone = true,
       .wrapped = splitWords("UnityDefaultTestRun UnityTestRunner UnityIgnore"),
       .sign = "TEST_ASSERT",
       .mainFor = unityMain},
      {.key = "check",
       .package = "check",
       .file = "/usr/include/check.h",
       .main = "check_main.cpp",
       .headers = {"check.h", "check_stdint.h"},
       .macros = splitWords("START_TEST ck_ fail_if fail_unless"),
       .libraries = checkLibraries,
       .runsAlone = true,
       .wrapped = splitWords(
           "tcase_create _tcase_add_test srunner_run_all srunner_run srunner_run_tagged"),
       .sign = "START_TEST"},
      {.key = "cmocka",
       .package = "libcmocka-dev",
       .file = "/usr/include/cmocka.h",
       .main = "cmocka_main.cpp",
       .headers = {"cmocka.h", "cmocka.c", "cmocka_private.h"},
       .macros = splitWords("assert_ cmocka_ fail_msg"),
       .libraries = cmockaLibraries,
       .runsAlone = true,
       .wrapped = splitWords("_cmocka_run_group_tests _skip"),
       .chatter = {"[====", "[ RUN", "[  PASSED", "[  FAILED", "[  SKIPPED", " 1 FAILED",
                   " 1 SKIPPED"},
       .sign = "cmocka_"},
      {.key = std::string(kTestProgram),
       .main = "program_main.cpp",
       .macros = splitWords("assert NDEBUG"),
       .select = nameAsArgument,
       .runsAlone = true,
       .wrapped = {"main"}},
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
    if (framework.sign.empty() && framework.owns(name)) return &framework;
  }
  return nullptr;
}

const Framework* frameworkUsedBy(std::string_view code) {
  for (const Include& include : includesOf(code)) {
    for (const Framework& framework : frameworks()) {
      const auto isSign = [&](const Token& it) { return it.text.starts_with(framework.sign); };
      if (framework.owns(include.name) && std::ranges::any_of(tokensWithoutComments(code), isSign))
        return &framework;
    }
  }
  return nullptr;
}

}  // namespace parlor
