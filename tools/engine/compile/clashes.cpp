#include "tools/engine/compile/clashes.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/declared_names.h"

namespace parlor {
namespace {

constexpr std::string_view kEndOfNewName = "_of_tests";  // runtime/report.h knows it.

// The macros whose first word is a fixture's class.
const Strings kFixtureMacros = splitWords("TEST_F TEST_P TYPED_TEST TYPED_TEST_P");

// Whether the token is a word of TEST(Suite, Name) that names nothing but the test.
bool isInHeading(const Tokens& tokens, size_t i) {
  const auto macroAt = [&](size_t back) {
    return i >= back && tokens[i - back + 1].text == "(" ? tokens[i - back].text : "";
  };
  return macroAt(2) == "TEST" || macroAt(4) == "TEST" || contains(kFixtureMacros, macroAt(4));
}

std::set<std::string> fixturesIn(const Files& tests) {
  std::set<std::string> fixtures;
  for (const auto& [file, code] : tests) {
    const Tokens tokens = tokensWithoutComments(code);
    for (size_t i = 2; i < tokens.size(); ++i) {
      if (contains(kFixtureMacros, tokens[i - 2].text)) fixtures.insert(tokens[i].text);
    }
  }
  return fixtures;
}

std::string withNewNames(std::string code, const Strings& names, const Strings& foreignScopes) {
  const Tokens tokens = tokensWithoutComments(code);
  for (size_t i = tokens.size(); i-- > 0;) {  // Backwards, so that inserting moves no offset.
    if (!contains(names, tokens[i].text) || isInHeading(tokens, i)) continue;
    const std::string before = i > 0 ? tokens[i - 1].text : "";
    const bool isForeign = before == "::" && i > 1 && contains(foreignScopes, tokens[i - 2].text);
    if (before != "." && before != "->" && !isForeign) code.insert(tokens[i].end(), kEndOfNewName);
  }
  return code;
}

bool isFreeOperator(const std::string& symbol) { return demangled(symbol).starts_with("operator"); }

// Any other weak definition may be there for the tests to replace.
bool definesSymbol(const Object* object, const std::string& symbol) {
  return object->symbols.defined.contains(symbol) ||
         (object->symbols.inlined.contains(symbol) && isFreeOperator(symbol));
}

}  // namespace

Strings ownNamesOf(const Files& tests, const Files& solution) {
  Files shared;  // What both sides read.
  for (const auto& [name, code] : solution) {
    if (isHeader(name)) shared[name] = code;
    if (isHeader(name) || isSource(name)) shared.merge(filesNamedIn(code, tests));
  }
  for (const auto& [name, code] : tests) shared.merge(filesNamedIn(code, solution));
  const DeclaredNames ofShared = namesDeclaredIn(shared);
  const DeclaredNames ofSolution = namesDeclaredIn(solution);
  const DeclaredNames ofTests = namesDeclaredIn(tests);
  const std::set<std::string> fixtures = fixturesIn(tests);
  Strings own;
  for (const std::string& name : ofTests.defined) {
    const bool isShared = ofShared.defined.contains(name) || ofShared.promised.contains(name);
    const bool isOverload = ofTests.promised.contains(name) && ofSolution.defined.contains(name);
    const bool isCalledBack =
        ofSolution.promised.contains(name) && !ofSolution.defined.contains(name);
    // The rubric's filter finds the reference's tests by their fixture's name.
    const bool mustStay =
        name == "main" || (fixtures.contains(name) && ofSolution.defined.contains(name));
    if (!isShared && !isOverload && !isCalledBack && !mustStay) own.push_back(name);
  }
  return own;
}

Files secretsKeptApart(const BuildRequest& request) {
  if (request.ownNames.empty()) return request.secret;
  Files students = request.files;
  std::erase_if(students, [](const auto& it) { return frameworkUsedBy(it.second) != nullptr; });
  DeclaredNames declared = namesDeclaredIn(students);
  std::set<std::string>& theirs = declared.defined;
  theirs.merge(declared.promised);  // The tests must not give a body that the student left out.
  Strings clashing = request.ownNames;
  std::erase_if(clashing, [&](const std::string& it) { return !theirs.contains(it); });
  if (clashing.empty()) return request.secret;

  // std::max and List::size are not the tests' max and size.
  Strings foreignScopes = splitWords("std ranges testing Catch doctest");
  for (const std::string& name : theirs) {
    if (!contains(request.ownNames, name)) foreignScopes.push_back(name);
  }
  Files secret = request.secret;
  for (auto& [name, code] : secret) code = withNewNames(code, clashing, foreignScopes);
  return secret;
}

std::set<std::string> clashingSymbols(const Objects& tests, const Objects& others,
                                      const Files& secret) {
  const DeclaredNames names = namesDeclaredIn(secret);
  std::set<std::string> clashing;
  const auto consider = [&](const std::string& symbol) {
    const auto defines = [&](const Object* it) { return definesSymbol(it, symbol); };
    // Without its first letter, a C name would turn into another that may be in use.
    if (!symbol.starts_with("_Z") || std::ranges::none_of(others, defines)) return;
    // Any other comes from a header that both include.
    if (names.defined.contains(wordOfSymbol(demangled(symbol)))) clashing.insert(symbol);
  };
  for (const Object* object : tests) {
    for (const std::string& symbol : object->symbols.defined) consider(symbol);
    for (const std::string& symbol : object->symbols.inlined) {
      if (!symbol.starts_with("_ZN") && isFreeOperator(symbol)) consider(symbol);
    }
  }
  return clashing;
}

}  // namespace parlor
