// The bugs that are found in the code alone.
#include <optional>
#include <string>

#include "tools/engine/base/text.h"
#include "tools/engine/explain/advice.h"
#include "tools/engine/explain/token_list.h"

namespace parlor {
namespace {

// Whether token i is the rand of rand() / RAND_MAX, with no double on either side of the /.
bool dividesRandAsWhole(const TokenList& code, long i) {
  if (code[i] != "rand" || code[i + 1] != "(" || code[i + 2] != ")") return false;
  long before = i - 1;
  if (code[before] == "::") before -= code[before - 1] == "std" ? 2 : 1;
  // A plain factor does not help: the product overflows.
  if (code[before] == "*" && isDigits(code[before - 1])) before -= 2;
  if (code[before] == "-" && !code.isWord(before - 1)) --before;
  if (code.isOneOf(before, {"*", "/", "%", ")", ".", "->", "::"})) return false;

  const long slash = code[i + 3] == "*" && isDigits(code[i + 4]) ? i + 5 : i + 3;
  if (code[slash] != "/") return false;
  std::string divisor = code[slash + 1];
  for (long k = slash + 2; divisor.starts_with('(') && !divisor.ends_with(')') && k < slash + 6;
       ++k)
    divisor += lowerCase(code[k]);
  std::erase_if(divisor, [](char c) { return c == 'u' || c == 'l'; });  // As in 1UL.
  return contains(Strings{"RAND_MAX", "(rand_max)", "(rand_max+1)", "(1+rand_max)"}, divisor);
}

bool isCharacter(const std::string& token) { return token.size() == 3 && token[0] == '\''; }

// Whether cin >> or scanf reads a number into the variable at i.
bool isReadAsNumber(const TokenList& code, long i) {
  long start = i - 1;
  while (start > 0 && !code.isOneOf(start, {"cin", "(", ";", "{", "}"})) --start;
  if (code[i - 1] == ">>") return code[start] == "cin";
  const std::string& format = code[start + (code[start - 1] == "scanf" ? 1 : 3)];
  return code[i - 1] == "&" && code[start - 1].ends_with("scanf") && format.starts_with('"') &&
         !contains(format, "%c");
}

// The character, such as 'y', that the variable at i is tested for; or "".
std::string characterTestedAt(const TokenList& code, long i) {
  const long after = code.isOneOf(i - 2, {"tolower", "toupper"}) ? i + 2 : i + 1;
  if (code.isOneOf(after, {"==", "!="}) && isCharacter(code[after + 1])) return code[after + 1];
  if (code.isOneOf(i - 1, {"==", "!="}) && isCharacter(code[i - 2])) return code[i - 2];
  const bool isSwitch = code[i - 2] == "switch" && code[i + 1] == ")" && code[i + 3] == "case";
  return isSwitch && isCharacter(code[i + 4]) ? code[i + 4] : "";
}

// Whether this use may give the variable a character's code, or treat it as one on purpose.
bool mayHoldCharacter(const TokenList& code, long i) {
  if (code[i + 1] == "=") {
    const bool isPlain = isDigits(code[i + 2]) || isCharacter(code[i + 2]);
    return !isPlain && !code.isOneOf(i + 2, {"tolower", "toupper"});
  }
  if (code.isOneOf(i + 1, {"+=", "-="})) return true;
  if (code[i + 1] == "{") return code.isWord(i + 2);
  if (code.isOneOf(i + 1, {"<", "<=", ">", ">=", "+", "-"})) return isCharacter(code[i + 2]);
  const bool isArgument = code[i - 1] == "(" && code.isOneOf(i + 1, {")", ","});
  if (isArgument) return !code.isOneOf(i - 2, {"tolower", "toupper", "switch"});
  return code.isOneOf(i - 1, {"&", "*", ")"});
}

// Follows the number that is declared at `declared` to the end of its block.
std::optional<Advice> letterIntoNumber(const TokenList& code, long declared) {
  const std::string& name = code[declared];
  if (code.isOneOf(declared + 1, {"=", "{"}) && mayHoldCharacter(code, declared))
    return std::nullopt;
  long read = 0;
  std::string character;
  int depth = 0;
  for (long i = declared + 1; i < code.size() && depth >= 0; ++i) {
    depth += (code[i] == "{" ? 1 : 0) - (code[i] == "}" ? 1 : 0);
    if (code[i] != name || code.isOneOf(i - 1, {".", "->", "::"})) continue;
    if (isReadAsNumber(code, i)) {
      if (read == 0) read = i;
    } else if (code.followsType(i) || code[i - 1] == "," || mayHoldCharacter(code, i)) {
      return std::nullopt;  // Or this is another variable of the same name.
    } else if (character.empty()) {
      character = characterTestedAt(code, i);
    }
  }
  if (read == 0 || character.empty()) return std::nullopt;
  const std::string shown = excerpt(name, 100);
  return Advice{.text = cat("This line reads a number into ", shown, ", but your code compares ",
                            shown, " with the character ", printable(character),
                            ". A letter cannot be read as a number. On line ",
                            code.at(declared).line, ", make ", shown, " a char.",
                            code[read - 1] == "&" ? " Then read it with \" %c\"." : ""),
                .place = {.line = code.at(read).line}};
}

std::vector<Advice> bugsAmong(const TokenList& code) {
  std::vector<Advice> bugs;
  int brackets = 0;
  bool declaresNumbers = false;  // As in "int score = 0, answer;".
  for (long i = 0; i < code.size(); ++i) {
    brackets += (code[i] == "(" ? 1 : 0) - (code[i] == ")" ? 1 : 0);
    const bool followsNumberType =
        code.isOneOf(i - 1, {"int", "long", "short", "unsigned", "double", "float"});
    const bool isVariable =
        brackets == 0 && code.isWord(i) && code.isOneOf(i + 1, {";", "=", ",", "{"});
    if (code[i] == ";") declaresNumbers = false;
    if (isVariable && (followsNumberType || (declaresNumbers && code[i - 1] == ","))) {
      declaresNumbers = true;
      if (const std::optional<Advice> bug = letterIntoNumber(code, i)) bugs.push_back(*bug);
    }
    if (!dividesRandAsWhole(code, i)) continue;
    bugs.push_back(
        {.text = "This division almost always gives 0. rand() and RAND_MAX are whole numbers, so "
                 "the fraction is lost. For a whole number from 1 to N, write rand() % N + 1. For "
                 "a fraction from 0 to 1, write rand() / (RAND_MAX + 1.0).",
         .place = {.line = code.at(i).line}});
  }
  return bugs;
}

}  // namespace

std::vector<Advice> silentBugsIn(const Files& sources) {
  std::vector<Advice> bugs;
  for (const auto& [file, text] : sources) {
    const bool mayHaveOne =
        contains(text, "RAND_MAX") || contains(text, "cin") || contains(text, "scanf");
    if (!isStudentsCode(file, text) || !mayHaveOne) continue;
    for (Advice& bug : bugsAmong(TokenList(text))) {
      bug.place.file = file;
      bugs.push_back(bug);
    }
  }
  return bugs;
}

}  // namespace parlor
