// A task's `rules`: forbid, recursive and no_loops.
#include <algorithm>
#include <map>

#include "tools/engine/inspect/checks.h"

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
  if (!subject.starts_with('<')) return libraryKey(node.fullName) == libraryKey(subject);
  // Another header, such as <bits/stdc++.h>, may have brought it in.
  const bool isNamed = node.kind == CXCursor_DeclRefExpr || node.kind == CXCursor_TemplateRef ||
                       node.kind == CXCursor_OverloadedDeclRef;
  const bool isOperator = node.name.starts_with("operator");
  return isNamed && !isOperator &&
         headerKey(node.header) == headerKey(subject.substr(1, subject.size() - 2));
}

void findGlobals(const Node& scope, std::vector<size_t>& offsets) {
  for (const Node& node : scope.children) {
    if (node.kind == CXCursor_Namespace || node.kind == CXCursor_LinkageSpec)
      findGlobals(node, offsets);
    const bool isStaticMember =
        node.child(CXCursor_TypeRef) != nullptr && contains(node.symbol, "@S@");
    const bool isConstantText =
        node.child(CXCursor_StringLiteral) != nullptr && contains(node.type, "*");
    if (node.kind != CXCursor_VarDecl || !node.isDefinition) continue;
    if (!node.isConstant && !isStaticMember && !isConstantText) offsets.push_back(node.spot);
  }
}

std::vector<size_t> usesOf(const std::string& subject, const SourceFile& file, bool isGivenName) {
  std::vector<size_t> offsets;
  if (subject == "globals") findGlobals(file.root, offsets);
  for (const Include& include : includesOf(file.text)) {
    if (subject.starts_with('<') &&
        headerKey(include.name) == headerKey(subject.substr(1, subject.size() - 2)))
      offsets.push_back(include.offset);
  }
  forEachNode(file.root, [&](const Node& node) {
    const bool usesGiven = isGivenName && node.fullName == subject && clang_isExpression(node.kind);
    if (usesGiven || usesName(file, node, subject)) offsets.push_back(node.spot);
  });
  return offsets;
}

Verdict checkForbidden(const ParsedProgram& program, const std::string& subject) {
  // A function of the student's own may have any name. One that the exercise gives can be
  // forbidden.
  const std::string word = subject.substr(subject.rfind(':') + 1);
  const bool isGivenName = std::ranges::any_of(program.starter, [&](const auto& file) {
    return std::ranges::count(tokensWithoutComments(file.second), word, &Token::text) > 0;
  });
  const std::string what = subject == "globals" ? "global variables" : subject;
  Tally tally;
  for (const SourceFile* file : studentFiles(program)) {
    Strings given = splitLines(program.starterText(*file));
    for (std::string& line : given) line = trim(line);
    for (const size_t offset : usesOf(subject, *file, isGivenName)) {
      const std::string line = trim(file->lineFrom(file->lineStarts[file->lineOf(offset) - 1]));
      if (!contains(given, line)) tally.fault(*file, offset, cat("Do without ", what, " here."));
    }
  }
  return {.fraction = tally.faults == 0 ? 1.0 : 0.0,
          .summary = cat("This task earns nothing if your code uses ", what, '.'),
          .findings = {tally.findings.begin(), tally.findings.end()}};
}

struct Function {
  const SourceFile* file;
  const Node* node;
};

// Those with a body, and lambdas that have a name.
std::vector<Function> functionsOf(const ParsedProgram& program) {
  std::vector<Function> functions;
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

bool calls(const Function& caller, const Node& callee) {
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
bool recurses(std::vector<const Function*>& path, const std::vector<Function>& all,
              std::set<const Function*>& done) {
  if (!done.insert(path.back()).second) return false;
  for (const Function& callee : all) {
    if (!calls(*path.back(), *callee.node)) continue;
    if (std::ranges::count(path, &callee) > 0) return true;
    path.push_back(&callee);
    if (recurses(path, all, done)) return true;
    path.pop_back();
  }
  return false;
}

Verdict checkFunction(const ParsedProgram& program, const SourceCheck& rule) {
  const std::vector<Function> all = functionsOf(program);
  const bool wantsRecursion = rule.name == "recursive";
  Tally tally;
  bool anyRecurses = false;
  for (const Function& function : all) {
    if (!("::" + function.node->fullName).ends_with("::" + rule.subject)) continue;
    ++tally.total;
    if (wantsRecursion) {
      std::vector<const Function*> path = {&function};
      std::set<const Function*> done;
      anyRecurses |= recurses(path, all, done);
      tally.fault(*function.file, function.node->spot,
                  "Neither this nor a function that it calls calls itself.");
      continue;
    }
    forEachNode(*function.node, [&](const Node& node) {
      if (isLoop(node)) tally.fault(*function.file, node.start, "Do without this loop.");
    });
  }
  const std::string demand = cat("This task earns nothing unless ", rule.subject,
                                 wantsRecursion ? " is recursive." : " has no loop.");
  if (tally.total == 0) return {.summary = demand + " We found no function of that name."};
  if (anyRecurses || tally.faults == 0) return {.fraction = 1, .summary = demand};
  return {.summary = demand, .findings = {tally.findings.begin(), tally.findings.end()}};
}

}  // namespace

Verdict checkRule(const ParsedProgram& program, const SourceCheck& rule) {
  return rule.name == "forbid" ? checkForbidden(program, rule.subject)
                               : checkFunction(program, rule);
}

}  // namespace parlor
