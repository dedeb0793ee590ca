// A task's `rules`: forbid, recursive and no_loops.
#include <algorithm>
#include <map>

#include "tools/engine/inspect/checks.h"
#include "tools/engine/inspect/reach.h"

namespace parlor {
namespace {

std::string withoutPrefix(const std::string& text, std::string_view prefix) {
  return text.substr(text.starts_with(prefix) ? prefix.size() : 0);
}

// std::malloc is malloc, and std::ranges::sort is std::sort.
std::string libraryKey(const std::string& name) {
  const std::string plain =
      withoutPrefix(withoutPrefix(withoutPrefix(name, "::"), "std::"), "ranges::");
  return withoutPrefix(plain, "basic_");
}

// Whether a library's name is `head`, or a variant of it by the way that the library makes those:
// stable_sort and partial_sort_copy of sort, find_if_not of find, max_element of max.
bool isOfFamily(std::string name, const std::string& head) {
  static const std::map<std::string, std::string> kHeads = {{"qsort", "sort"},
                                                            {"list::sort", "sort"},
                                                            {"forward_list::sort", "sort"},
                                                            {"bsearch", "binary_search"}};
  static const Strings kStarts = splitWords("stable_ partial_");
  static const Strings kEnds = splitWords("_if _not _n _copy _backward _heap _element _ranges _r");
  for (std::string last; name != last;) {
    if (name == head) return true;
    last = name;
    const auto start =
        std::ranges::find_if(kStarts, [&](auto& it) { return name.starts_with(it); });
    const auto end = std::ranges::find_if(kEnds, [&](auto& it) { return name.ends_with(it); });
    if (kHeads.contains(name)) {
      name = kHeads.at(name);
    } else if (end != kEnds.end()) {
      name.resize(name.size() - end->size());
    } else if (start != kStarts.end()) {
      name.erase(0, start->size());
    }
  }
  return false;
}

// <cstring> is <string.h>, and libstdc++ keeps <list> in stl_list.h and <algorithm> in stl_algo.h.
std::string headerKey(const std::string& header) {
  static const Strings kFromC = splitWords("cassert cctype cmath cstdio cstdlib cstring ctime");
  if (contains(kFromC, header)) return header.substr(1) + ".h";
  if (header == "stl_algo.h" || header == "ranges_algo.h") return "algorithm";
  if (header == "mathcalls.h") return "math.h";
  return header.starts_with("stl_") ? fs::path(header.substr(4)).stem().string() : header;
}

bool isLoop(const Node& node) {
  return node.isControl() && node.kind != CXCursor_IfStmt && node.kind != CXCursor_SwitchStmt &&
         node.origin != Origin::kLibraryMacro;
}

bool usesName(const SourceFile& file, const Node& node, const std::string& subject) {
  if (node.origin == Origin::kLibraryMacro) return file.tokenAt(node.start) == subject;
  if (subject == "goto")
    return node.kind == CXCursor_GotoStmt || node.kind == CXCursor_IndirectGotoStmt;
  if (subject == "new") return node.kind == CXCursor_CXXNewExpr;
  if (clang_isDeclaration(node.kind) || node.header.empty()) return false;
  if (!subject.starts_with('<')) return isOfFamily(libraryKey(node.fullName), libraryKey(subject));
  // Another header, such as <bits/stdc++.h>, may have brought it in.
  const bool isNamed = node.kind == CXCursor_DeclRefExpr || node.kind == CXCursor_TemplateRef ||
                       node.kind == CXCursor_OverloadedDeclRef;
  const bool isOperator = node.name.starts_with("operator");
  return isNamed && !isOperator &&
         headerKey(node.header) == headerKey(subject.substr(1, subject.size() - 2));
}

struct Use {
  size_t offset = 0;
  std::string relative;  // Its name, if it is not the very thing that is forbidden.
};

void findGlobals(const Node& scope, const Tested& tested, std::vector<Use>& uses) {
  for (const Node& node : scope.children) {
    if (node.kind == CXCursor_Namespace || node.kind == CXCursor_LinkageSpec)
      findGlobals(node, tested, uses);
    const bool isStaticMember =
        node.child(CXCursor_TypeRef) != nullptr && contains(node.symbol, "@S@");
    const bool isConstantText =
        node.child(CXCursor_StringLiteral) != nullptr && contains(node.type, "*");
    if (node.kind != CXCursor_VarDecl || !node.isDefinition) continue;
    if (!node.isConstant && !isStaticMember && !isConstantText &&
        tested.symbols.contains(node.symbol))
      uses.push_back({node.spot});
  }
}

std::vector<Use> usesOf(const std::string& subject, const SourceFile& file, const Tested& tested,
                        bool isGivenName) {
  std::vector<Use> uses;
  if (subject == "globals") findGlobals(file.root, tested, uses);
  for (const Include& include : includesOf(file.text)) {
    if (subject.starts_with('<') &&
        headerKey(include.name) == headerKey(subject.substr(1, subject.size() - 2)))
      uses.push_back({include.offset});
  }
  forEachNode(file.root, [&](const Node& node) {
    if (!tested.nodes.contains(&node)) return;
    const bool usesGiven = isGivenName && node.fullName == subject && clang_isExpression(node.kind);
    if (!usesGiven && !usesName(file, node, subject)) return;
    const std::string key = libraryKey(node.fullName);
    const bool isRelative = key != libraryKey(subject) && isOfFamily(key, libraryKey(subject));
    uses.push_back({node.spot, isRelative ? node.fullName : ""});
  });
  return uses;
}

// Those with a body, and lambdas that have a name.
std::vector<Definition> functionsOf(const ParsedProgram& program) {
  std::vector<Definition> functions;
  for (const SourceFile& file : program.files) {
    forEachNode(file.root, [&](const Node& node) {
      bool holdsLambda = false;
      if (node.kind == CXCursor_VarDecl)
        forEachNode(node, [&](const Node& it) { holdsLambda |= it.kind == CXCursor_LambdaExpr; });
      if ((node.isFunction() && node.isDefinition) || holdsLambda)
        functions.push_back({&file, &node});
    });
  }
  return functions;
}

bool calls(const Definition& caller, const Node& callee) {
  bool found = false;
  forEachNode(*caller.node, [&](const Node& node) {
    if (&node == caller.node) return;
    const bool refers = clang_isExpression(node.kind) || &node == &callee;
    // In a template, a call may be known only by its name.
    const bool isUnresolved = node.kind == CXCursor_OverloadedDeclRef ||
                              (node.kind == CXCursor_MemberRefExpr && node.name.empty() &&
                               caller.file->tokenBefore(node.spot) != ".");
    found |=
        (refers && node.symbol == callee.symbol) ||
        (isUnresolved && node.header.empty() && caller.file->tokenAt(node.spot) == callee.name);
  });
  return found;
}

// Whether some chain of calls from the end of `path` comes back into it.
bool recurses(std::vector<const Definition*>& path, const std::vector<Definition>& all,
              std::set<const Definition*>& done) {
  if (!done.insert(path.back()).second) return false;
  for (const Definition& callee : all) {
    if (!calls(*path.back(), *callee.node)) continue;
    if (std::ranges::count(path, &callee) > 0) return true;
    path.push_back(&callee);
    if (recurses(path, all, done)) return true;
    path.pop_back();
  }
  return false;
}

}  // namespace

Verdict checkForbidden(const ParsedProgram& program, const std::string& subject) {
  // A function of the student's own may have any name. One that the exercise gives can be
  // forbidden.
  const std::string word = subject.substr(subject.rfind(':') + 1);
  const bool isGivenName = std::ranges::any_of(program.starter, [&](const auto& file) {
    return std::ranges::count(tokensWithoutComments(file.second), word, &Token::text) > 0;
  });
  const std::string what = subject == "globals" ? "global variables" : subject;
  const Tested tested = testedPartOf(program);
  Tally tally;
  for (const SourceFile* file : studentFiles(program)) {
    Strings given = splitLines(program.starterText(*file));
    for (std::string& line : given) line = trim(line);
    for (const auto& [offset, relative] : usesOf(subject, *file, tested, isGivenName)) {
      if (contains(given, trim(file->lineAt(offset)))) continue;
      tally.fault(*file, offset,
                  relative.empty()
                      ? cat("Do not use ", what, " here.")
                      : cat("Do not use ", relative, " here. It counts as ", what, '.'));
    }
  }
  return {.fraction = tally.faults == 0 ? 1.0 : 0.0,
          .summary = cat("This task gives no points if your code uses ", what, '.'),
          .findings = {tally.findings.begin(), tally.findings.end()}};
}

Verdict checkFunctionRule(const ParsedProgram& program, const SourceCheck& rule) {
  const std::vector<Definition> all = functionsOf(program);
  const bool wantsRecursion = rule.name == "recursive";
  Tally tally;
  bool anyRecurses = false;
  for (const Definition& function : all) {
    if (!("::" + function.node->fullName).ends_with("::" + rule.subject)) continue;
    ++tally.total;
    if (wantsRecursion) {
      std::vector<const Definition*> path = {&function};
      std::set<const Definition*> done;
      anyRecurses |= recurses(path, all, done);
      tally.fault(*function.file, function.node->spot,
                  "This function must call itself, or use a function that calls itself.");
      continue;
    }
    forEachNode(*function.node, [&](const Node& node) {
      if (isLoop(node)) tally.fault(*function.file, node.start, "Do not use a loop here.");
    });
  }
  const std::string demand = cat("This task gives points only if ", rule.subject,
                                 wantsRecursion ? " is recursive." : " has no loop.");
  if (tally.total == 0) return {.summary = demand + " We found no function with that name."};
  if (anyRecurses || tally.faults == 0) return {.fraction = 1, .summary = demand};
  return {.summary = demand, .findings = {tally.findings.begin(), tally.findings.end()}};
}

}  // namespace parlor
