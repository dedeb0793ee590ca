// The checks `naming` and `magic_numbers`.
#include <algorithm>
#include <map>

#include "tools/engine/inspect/checks.h"
#include "tools/engine/inspect/words.h"

namespace parlor {
namespace {

constexpr size_t kTinyFunction = 3;

const Strings kCustomaryNames = splitWords("i j k ii jj kk ss _ main");
const Strings kCoordinates = splitWords("x y z");
const Strings kNumberWords = splitWords(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
    "hundred thousand million twentyone thirtytwo fortytwo");
const Strings kWordsForAnyNumber =
    splitWords("k c n my the num number const constant val value int magic literal");

bool saysNothing(const std::string& name) {
  const Strings words = wordsOf(name);
  return std::ranges::all_of(
      words, [](const std::string& word) { return word == "my" || isFiller(word); });
}

// The variables that count for loops: declared in one, or set at the start of one as in old C.
std::set<std::string> loopVariables(const SourceFile& file) {
  std::set<std::string> symbols;
  forEachNode(file.root, [&](const Node& loop) {
    if (loop.children.empty()) return;
    const Node& first = loop.children.front();
    if (loop.kind == CXCursor_CXXForRangeStmt) symbols.insert(first.symbol);
    if (loop.kind == CXCursor_ForStmt && !first.children.empty() &&
        (first.kind == CXCursor_DeclStmt || first.name == "=")) {
      symbols.insert(first.children.front().symbol);
    }
  });
  return symbols;
}

struct NameJudge {
  const SourceFile& file;
  Tally& tally;
  std::set<std::string> loopSymbols = loopVariables(file);

  // Where a variable lives for only a line or two, a letter is name enough.
  void walk(const Node& node, bool isBrief) {
    if (node.isFunction())
      isBrief = !node.isMain() && file.statements(node).size() <= kTinyFunction;
    if (node.kind == CXCursor_LambdaExpr) isBrief = true;
    if (node.isVariable() || ((node.isFunction() || node.isRecord()) && node.isDefinition)) {
      judge(node, isBrief);
    }
    for (const Node& child : node.children) {
      const bool isCaught = node.kind == CXCursor_CXXCatchStmt && child.isVariable();
      const bool isInType = child.kind == CXCursor_ParmDecl && !node.isFunction();
      walk(child, isBrief || isCaught || isInType);
    }
  }

  void judge(const Node& node, bool isBrief) {
    const bool isNamedHere =
        node.origin == Origin::kWritten && file.tokenAt(node.spot) == node.name;
    if (!isNamedHere || node.kind == CXCursor_Constructor) return;
    if (contains(kCustomaryNames, node.name)) return;
    if (!saysNothing(node.name)) {
      tally.total += node.kind != CXCursor_ParmDecl || !isBrief;
      return;
    }
    if (node.isVariable() && (isBrief || loopSymbols.contains(node.symbol))) return;
    if (node.kind != CXCursor_VarDecl && node.isVariable() && contains(kCoordinates, node.name))
      return;
    ++tally.total;
    tally.fault(file, node.spot,
                cat("Rename ", quote(node.name), " to say what it ",
                    node.isFunction() ? "does." : "holds."));
  }
};

bool isPlain(double number) { return number == 0 || number == 1 || number == 2; }

// THREE, kThree and NUM_3 do; PLAYER_THREE does not.
bool onlySpellsNumber(std::string_view name) {
  const Strings words = wordsOf(name);
  const auto isNumber = [](const std::string& word) { return contains(kNumberWords, word); };
  const auto isEmpty = [&](const std::string& word) {
    return isNumber(word) || contains(kWordsForAnyNumber, word);
  };
  return std::ranges::all_of(words, isEmpty) &&
         (std::ranges::any_of(words, isNumber) ||
          name.find_first_of("0123456789") != std::string_view::npos);
}

bool isConstant(const Node& node) {
  return node.isConstant || node.kind == CXCursor_EnumConstantDecl;
}

// Tallies the uses of numbers: literals, and the constants and macros that stand for them.
class NumberJudge {
 public:
  explicit NumberJudge(const ParsedProgram& program) {
    for (const SourceFile& file : program.files) {
      forEachNode(file.root, [this](const Node& node) { noteConstant(node); });
    }
    for (const SourceFile* file : studentFiles(program)) walk(*file, file->root, false);
  }

  const Tally& tally() const { return tally_; }

 private:
  void noteConstant(const Node& constant) {
    if (!isConstant(constant) || constant.child(CXCursor_LambdaExpr)) return;
    forEachNode(constant, [&](const Node& node) {
      if (node.isNumber())
        constants_[constant.symbol] = std::max(constants_[constant.symbol], node.value);
    });
  }

  void walk(const SourceFile& file, const Node& node, bool isNamed, const Node* list = nullptr) {
    if (node.isBlock()) isNamed = false;
    if (isConstant(node) && !onlySpellsNumber(node.name)) isNamed = true;
    if (node.isNumber() && node.origin == Origin::kOwnMacro) {
      useName(file, node, file.tokenAt(node.spot), node.value);
    } else if (node.isNumber() && node.origin == Origin::kWritten && !isNamed) {
      useBare(file, node, list ? *list : node);
    } else if (node.kind == CXCursor_DeclRefExpr && constants_.contains(node.symbol)) {
      useName(file, node, node.name, constants_[node.symbol]);
    }
    const Node* previous = nullptr;
    for (const Node& child : node.children) {
      walk(file, child, isNamed || isDefaultValue(file, node, child) || isMemberValue(previous),
           node.kind == CXCursor_InitListExpr ? (list ? list : &node) : nullptr);
      previous = &child;
    }
  }

  // As in `struct Rules { int mostBeans = 3; }`.
  static bool isDefaultValue(const SourceFile& file, const Node& parent, const Node& child) {
    return (parent.kind == CXCursor_FieldDecl || parent.kind == CXCursor_ParmDecl) &&
           (file.tokenBefore(child.start) == "=" || file.tokenAt(child.start) == "{" ||
            file.tokenAt(child.start) == "=" || child.start == parent.spot);
  }

  // As in `{.mostBeans = 3}` and `Rules() : mostBeans(3)`.
  static bool isMemberValue(const Node* previous) {
    return previous && previous->kind == CXCursor_MemberRef;
  }

  bool countOnce(const SourceFile& file, const Node& node) {
    const bool isNew = seen_.insert({&file, node.spot}).second;
    tally_.total += isNew;
    return isNew;
  }

  // The numbers of a list in braces are one use, since one name fixes them all.
  void useBare(const SourceFile& file, const Node& number, const Node& use) {
    if (isPlain(number.value) || !countOnce(file, use)) return;
    tally_.fault(file, number.spot,
                 cat("What does ", excerpt(file.tokenAt(number.spot), 40),
                     " mean here? Make it a constant with a name that says what it means."));
  }

  void useName(const SourceFile& file, const Node& use, std::string_view name, double value) {
    if (!onlySpellsNumber(name)) {
      countOnce(file, use);
    } else if (!isPlain(value) && countOnce(file, use)) {
      tally_.fault(
          file, use.spot,
          cat(quote(name),
              " only repeats the number. Give it a name that says what the number means."));
    }
  }

  std::map<std::string, double> constants_;  // The largest number in each, by symbol.
  std::set<std::pair<const SourceFile*, size_t>> seen_;
  Tally tally_;
};

}  // namespace

Verdict checkNaming(const ParsedProgram& program, int percentAllowed) {
  Tally tally;
  for (const SourceFile* file : studentFiles(program))
    NameJudge{*file, tally}.walk(file->root, false);
  return tally.verdict("Names that are not clear", percentAllowed);
}

Verdict checkMagicNumbers(const ParsedProgram& program, int percentAllowed) {
  return NumberJudge(program).tally().verdict("Numbers used without a name", percentAllowed);
}

}  // namespace parlor
