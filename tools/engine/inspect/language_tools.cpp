// The `uses_...` checks: which tools of the language appear in code that main can reach.
#include <algorithm>
#include <map>

#include "tools/engine/inspect/checks.h"
#include "tools/engine/inspect/reach.h"

namespace parlor {
namespace {

// What each check looks for, in words for the student.
const std::map<std::string, std::string> kWanted = {
    {"uses_functions", "a call to a function of your own"},
    {"uses_logical_operators", "a logical operator (&&, || or !)"},
    {"uses_switch", "a switch statement"},
    {"uses_for_loops", "a for loop"},
    {"uses_file_io", "code that opens a file (fopen, std::ifstream or std::ofstream)"},
    {"uses_nested_conditionals", "an if inside another if (\"else if\" does not count)"},
    {"uses_pointers", "a pointer variable or parameter (a reference does not count)"},
    {"uses_structs", "a struct or class of your own"},
    {"uses_allocation", "code that allocates memory (malloc, new or std::make_unique)"},
    {"uses_strings", "a string (std::string, or a char array that holds text)"},
    {"uses_arrays", "an array or std::vector (a char array that holds text does not count)"},
    {"uses_booleans", "a variable, parameter or result of type bool"},
};

// Where that would speak of C++.
const std::map<std::string, std::string> kWantedInC = {
    {"uses_file_io", "code that opens a file (fopen)"},
    {"uses_pointers", "a pointer variable or parameter"},
    {"uses_structs", "a struct of your own"},
    {"uses_allocation", "code that allocates memory (malloc)"},
    {"uses_strings", "a string (a char array that holds text)"},
    {"uses_arrays", "an array (a char array that holds text does not count)"},
};

// The names of library types, as in Node::type, that show a tool.
const std::map<std::string, Strings> kTypes = {
    {"uses_file_io", splitWords("basic_ifstream basic_ofstream basic_fstream")},
    {"uses_pointers", splitWords("* unique_ptr shared_ptr weak_ptr")},
    {"uses_strings", splitWords("basic_string basic_string_view")},
    {"uses_arrays", splitWords("array vector deque valarray span")},
    {"uses_booleans", {"bool"}},
};

// And of library functions and operators.
const std::map<std::string, Strings> kCalls = {
    {"uses_file_io", splitWords("fopen freopen open openat creat")},
    {"uses_allocation",
     splitWords("malloc calloc realloc reallocarray aligned_alloc strdup strndup "
                "make_unique make_shared make_unique_for_overwrite")},
    {"uses_logical_operators", splitWords("&& || ! operator! operator&& operator||")},
};

bool isConditional(const Node& node) {
  return node.kind == CXCursor_IfStmt || node.kind == CXCursor_SwitchStmt ||
         node.kind == CXCursor_ConditionalOperator;
}

using Places = std::set<std::pair<std::string, size_t>>;  // Files and lines, in order.

// Walks from main along every reference, and notes where each tool appears.
class Survey {
 public:
  explicit Survey(const ParsedProgram& program) : reach_(program) {
    Strings functions;
    for (const SourceFile& file : program.files) {
      forEachNode(file.root, [&](const Node& node) {
        noteUsesAsText(node);
        if (node.isFunction() && node.isDefinition) functions.push_back(node.name);
      });
    }
    // An exercise without a main is a library, all of whose functions may be called.
    if (contains(functions, "main")) functions = {"main"};
    for (const std::string& name : functions) reach_.addFunctionsCalled(name);
    while (const std::optional<Definition> next = reach_.next()) {
      file_ = next->file;
      walk(*next->node, false);
    }
  }

  Places places(const std::string& tool) { return places_[tool]; }

 private:
  void noteUsesAsText(const Node& node) {
    // A char buffer is text once it is used whole, or starts as a literal.
    if (node.isVariable() && node.child(CXCursor_StringLiteral)) usedWhole_.insert(node.symbol);
    if (node.kind == CXCursor_ArraySubscriptExpr) return;
    for (const Node& child : node.children) {
      if (clang_isExpression(child.kind)) usedWhole_.insert(child.symbol);
    }
  }

  void walk(const Node& node, bool inBranch) {
    reach_.follow(*file_, node);
    const bool isOwn = node.origin != Origin::kLibraryMacro;
    if (isOwn) noteTools(node);
    if (isOwn && inBranch && isConditional(node)) note("uses_nested_conditionals", node);
    if (node.kind == CXCursor_BinaryOperator)
      noteCall(node);  // Also after a macro: NULL == p || ...
    for (const Node& child : node.children) {
      if (!waitsForUse(node, child)) walk(child, inBranch || (isOwn && isBranch(node, child)));
    }
  }

  static bool waitsForUse(const Node& parent, const Node& child) {
    return child.isFunction() || isNamedLambda(child) ||
           (child.isRecord() && (parent.isRecord() || parent.kind == CXCursor_DeclStmt)) ||
           (parent.isMain() && child.kind == CXCursor_ParmDecl);
  }

  // An `else if`, or a ?: after the colon of another, goes on with the same choice.
  bool isBranch(const Node& parent, const Node& child) const {
    if (!isConditional(parent) || &child == &parent.children.front()) return false;
    if (parent.kind == CXCursor_ConditionalOperator) return &child != &parent.children.back();
    return child.kind != CXCursor_IfStmt || file_->tokenBefore(child.start) != "else";
  }

  void noteTools(const Node& node) {
    if ((node.isFunction() && !node.isMain()) || isNamedLambda(node)) note("uses_functions", node);
    if (node.isRecord() && node.kind != CXCursor_UnionDecl) note("uses_structs", node);
    if (node.kind == CXCursor_SwitchStmt) note("uses_switch", node);
    if (node.kind == CXCursor_CXXNewExpr) note("uses_allocation", node);
    if (node.kind == CXCursor_ForStmt || node.kind == CXCursor_CXXForRangeStmt) {
      note("uses_for_loops", node);
    }
    if (node.kind == CXCursor_ArraySubscriptExpr && !node.children.empty()) {
      const Node& base = node.children.front();
      const bool isText = base.type.size() > 1 && base.type.back() == "char";
      if (contains(base.type, "*") && !isText) note("uses_arrays", node);
    }
    if (node.isVariable() || node.isFunction()) noteType(node);
    if (node.kind == CXCursor_CallExpr) noteResult(node);
    if (clang_isExpression(node.kind) || node.kind == CXCursor_OverloadedDeclRef) noteCall(node);
  }

  void noteType(const Node& node) {
    const Strings& type = node.type;
    for (size_t i = 0; i < type.size(); ++i) {
      for (const auto& [tool, names] : kTypes) {
        if (contains(names, type[i])) note(tool, node);
      }
      const bool holdsChar = i + 1 < type.size() && type[i + 1] == "char";
      if (type[i] == "*" && holdsChar) note("uses_strings", node);
      if (type[i] != "[]") continue;
      const bool isText = holdsChar && (i > 0 || usedWhole_.contains(node.symbol));
      note(isText ? "uses_strings" : "uses_arrays", node);
    }
  }

  // A string or a file needs no variable: std::ofstream(name) << std::string(3, '*').
  void noteResult(const Node& call) {
    for (const char* tool : {"uses_strings", "uses_file_io"}) {
      if (!call.type.empty() && contains(kTypes.at(tool), call.type.front())) note(tool, call);
    }
  }

  void noteCall(const Node& node) {
    const bool isCall = node.kind == CXCursor_CallExpr || node.kind == CXCursor_OverloadedDeclRef ||
                        node.kind == CXCursor_BinaryOperator || node.kind == CXCursor_UnaryOperator;
    if (!isCall || reach_.defines(node.symbol)) return;
    // C++20 reads a != b as !(a == b).
    const std::string_view written = file_->tokenAt(node.spot);
    if (written == "!=" || written == "not_eq") return;
    for (const auto& [tool, names] : kCalls) {
      if (contains(names, node.name)) note(tool, node);
    }
  }

  void note(const std::string& tool, const Node& node) {
    if (!file_->isGiven) places_[tool].insert({file_->name, file_->lineOf(node.spot)});
  }

  Reach reach_;
  std::set<std::string> usedWhole_;
  const SourceFile* file_ = nullptr;
  std::map<std::string, Places> places_;
};

}  // namespace

Verdict checkLanguageTool(const ParsedProgram& program, const SourceCheck& check) {
  const Places places = Survey(program).places(check.name);
  const bool speaksOfC = isCSource(program.files[0].name) && kWantedInC.contains(check.name);
  const std::string& wanted = (speaksOfC ? kWantedInC : kWanted).at(check.name);
  Verdict verdict{.fraction = std::min(1.0, static_cast<double>(places.size()) / check.threshold)};
  if (places.empty()) {
    verdict.summary =
        cat("We looked for ", wanted, ". We found none in main, or in the code that main uses.");
  } else {
    const auto& [file, line] = *places.begin();
    verdict.summary = cat("We found ", wanted, " on ", counted(places.size(), "line"), ". One is ",
                          file, ", line ", line, ".");
  }
  if (check.threshold > 1)
    verdict.summary += cat(" For full points, you need ", check.threshold, " lines.");
  return verdict;
}

}  // namespace parlor
