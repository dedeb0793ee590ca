#include "tools/engine/inspect/reach.h"

#include <algorithm>

namespace parlor {
namespace {

// Functions that the language or its library may call without the student naming them.
bool isCalledUnseen(const Node& function) {
  return function.isVirtual || function.kind == CXCursor_Constructor ||
         function.kind == CXCursor_Destructor || function.name.starts_with("operator") ||
         function.name == "begin" || function.name == "end";
}

bool isAlias(const Node& node) {
  return node.kind == CXCursor_TypedefDecl || node.kind == CXCursor_TypeAliasDecl;
}

bool runsByItself(const SourceFile& file, const Node& function) {
  return std::ranges::any_of(function.children, [&](const Node& it) {
    return clang_isAttribute(it.kind) && contains(file.tokenAt(it.start), "structor");
  });
}

class TestedWalk {
 public:
  explicit TestedWalk(const ParsedProgram& program)
      : called_(program.called.begin(), program.called.end()), reach_(program) {
    // A test may use a macro of the student's, which has no node.
    const bool usesWords = !std::ranges::all_of(called_, isSource);
    for (const SourceFile& file : program.files) {
      for (const Token& token : file.tokens) {
        if (usesWords && token.directive > 0 && isHeader(file.name)) called_.insert(token.text);
      }
    }
    for (const SourceFile& file : program.files) {
      forEachNode(file.root, [&](const Node& node) { enterAt(file, node); });
      walkScope(file, file.root);
    }
    // A file may get its main from another, by an #include.
    if (!foundMain_ && std::ranges::any_of(program.called, isSource))
      reach_.addFunctionsCalled("main");
    while (const std::optional<Definition> next = reach_.next()) walk(*next->file, *next->node);
  }

  Tested tested;

 private:
  void enterAt(const SourceFile& file, const Node& node) {
    if (node.isMain()) {  // Every file's has the same symbol.
      if (!node.isDefinition || !called_.contains(file.name)) return;
      foundMain_ = true;
      walk(file, node);
      return;
    }
    const bool isFree =
        node.kind == CXCursor_FunctionDecl || node.kind == CXCursor_FunctionTemplate;
    const bool isNamed = (node.isFunction() || node.isRecord()) && called_.contains(node.name);
    const bool isForLibrary = node.isRecord() && node.fullName.starts_with("std::");
    if (isNamed || isForLibrary ||
        (isFree && (isCalledUnseen(node) || node.name == "swap" || runsByItself(file, node)))) {
      reach_.add(node.symbol);
    }
  }

  // Outside functions, all but what waits to be used: a variable is given its value in any case.
  void walkScope(const SourceFile& file, const Node& scope) {
    for (const Node& node : scope.children) {
      const bool isScope = node.kind == CXCursor_Namespace || node.kind == CXCursor_LinkageSpec;
      const bool waits = node.isFunction() || node.isRecord() || isAlias(node) ||
                         isNamedLambda(node) || node.kind == CXCursor_UsingDeclaration;
      if (called_.contains(node.name) && !node.isMain()) {
        reach_.add(node.symbol);
        tested.symbols.insert(node.symbol);
      }
      if (isScope) {
        walkScope(file, node);
      } else if (!waits) {
        walk(file, node);
      }
    }
  }

  void walk(const SourceFile& file, const Node& node) {
    tested.nodes.insert(&node);
    if (!clang_isDeclaration(node.kind)) tested.symbols.insert(node.symbol);
    reach_.follow(file, node);
    for (const Node& child : node.children) {
      if (!child.isFunction()) walk(file, child);
    }
  }

  std::set<std::string> called_;
  Reach reach_;
  bool foundMain_ = false;
};

}  // namespace

Reach::Reach(const ParsedProgram& program) {
  for (const SourceFile& file : program.files) {
    forEachNode(file.root, [&](const Node& node) {
      const bool standsAlone =
          node.isFunction() || node.isRecord() || node.kind == CXCursor_VarDecl || isAlias(node);
      if (!node.isDefinition || !standsAlone || node.symbol.empty()) return;
      definitions_.insert({node.symbol, {&file, &node}});
      if (node.isFunction()) functionsByName_.insert({node.name, node.symbol});
    });
  }
}

void Reach::add(const std::string& symbol) {
  if (!reached_.insert(symbol).second) return;
  const auto [first, last] = definitions_.equal_range(symbol);
  for (auto entry = first; entry != last; ++entry) waiting_.push_back(entry->second);
}

void Reach::addFunctionsCalled(const std::string& name) {
  const auto [first, last] = functionsByName_.equal_range(name);
  for (auto entry = first; entry != last; ++entry) add(entry->second);
}

void Reach::follow(const SourceFile& file, const Node& node) {
  if (!clang_isDeclaration(node.kind)) add(node.symbol);
  // In a template, a call may be known only by its name.
  if (node.kind == CXCursor_OverloadedDeclRef) addFunctionsCalled(node.name);
  if (node.kind == CXCursor_MemberRefExpr && node.name.empty())
    addFunctionsCalled(std::string(file.tokenAt(node.spot)));
  // C and C++ give one function different symbols.
  if (node.kind == CXCursor_CallExpr && !node.symbol.empty() && !defines(node.symbol))
    addFunctionsCalled(node.name);
  if (!node.isRecord() && node.kind != CXCursor_ClassTemplatePartialSpecialization) return;
  for (const Node& member : node.children) {
    if (member.isFunction() && isCalledUnseen(member)) add(member.symbol);
  }
}

std::optional<Definition> Reach::next() {
  if (waiting_.empty()) return std::nullopt;
  const Definition definition = waiting_.back();
  waiting_.pop_back();
  return definition;
}

bool isNamedLambda(const Node& node) {
  return node.kind == CXCursor_VarDecl && node.child(CXCursor_LambdaExpr);
}

Tested testedPartOf(const ParsedProgram& program) {
  // In code that could not be read, calls are missing.
  if (!program.called.empty() && !program.hasErrors) return TestedWalk(program).tested;
  Tested all;
  for (const SourceFile& file : program.files) {
    forEachNode(file.root, [&](const Node& node) {
      all.nodes.insert(&node);
      all.symbols.insert(node.symbol);
    });
  }
  return all;
}

}  // namespace parlor
