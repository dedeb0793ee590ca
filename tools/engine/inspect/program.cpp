#include "tools/engine/inspect/program.h"

#include <algorithm>
#include <set>

namespace parlor {
namespace {

bool isAmong(CXCursorKind kind, std::initializer_list<CXCursorKind> kinds) {
  return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

// An unexposed statement is one with an attribute, such as [[likely]].
const Node* withoutLabels(const Node* node) {
  while (!node->children.empty() &&
         isAmong(node->kind, {CXCursor_CaseStmt, CXCursor_DefaultStmt, CXCursor_LabelStmt,
                              CXCursor_UnexposedStmt})) {
    node = &node->children.back();
  }
  return node;
}

}  // namespace

bool Node::isFunction() const {
  return isAmong(kind, {CXCursor_FunctionDecl, CXCursor_CXXMethod, CXCursor_FunctionTemplate,
                        CXCursor_Constructor, CXCursor_Destructor, CXCursor_ConversionFunction});
}

bool Node::isRecord() const {
  return isAmong(
      kind, {CXCursor_StructDecl, CXCursor_ClassDecl, CXCursor_UnionDecl, CXCursor_ClassTemplate});
}

bool Node::isVariable() const {
  return isAmong(kind, {CXCursor_VarDecl, CXCursor_ParmDecl, CXCursor_FieldDecl});
}

bool Node::isNumber() const {
  return isAmong(kind, {CXCursor_IntegerLiteral, CXCursor_FloatingLiteral});
}

bool Node::isControl() const {
  return isAmong(kind, {CXCursor_IfStmt, CXCursor_SwitchStmt, CXCursor_ForStmt,
                        CXCursor_CXXForRangeStmt, CXCursor_WhileStmt, CXCursor_DoStmt});
}

const Node* Node::child(CXCursorKind wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::kind);
  return found == children.end() ? nullptr : &*found;
}

void forEachNode(const Node& node, const std::function<void(const Node&)>& visit) {
  visit(node);
  for (const Node& child : node.children) forEachNode(child, visit);
}

size_t SourceFile::lineOf(size_t offset) const {
  return std::upper_bound(lineStarts.begin(), lineStarts.end(), offset) - lineStarts.begin();
}

std::string_view SourceFile::lineAt(size_t offset) const {
  const size_t line = lineOf(offset);
  const size_t end = line < lineStarts.size() ? lineStarts[line] : text.size();
  return std::string_view(text).substr(0, end).substr(lineStarts[line - 1]);
}

std::string_view SourceFile::indentation(size_t offset) const {
  const std::string_view line = lineAt(offset);
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool SourceFile::startsLine(size_t offset) const {
  return lineStarts[lineOf(offset) - 1] + indentation(offset).size() == offset;
}

std::string_view SourceFile::firstTokenOfLine(size_t offset) const {
  return tokenAt(lineStarts[lineOf(offset) - 1]);
}

size_t SourceFile::tokenIndex(size_t offset) const {
  return std::ranges::lower_bound(tokens, offset, {}, &Token::offset) - tokens.begin();
}

std::string_view SourceFile::tokenAt(size_t offset) const {
  const size_t index = tokenIndex(offset);
  return index < tokens.size() ? tokens[index].text : std::string_view();
}

std::string_view SourceFile::tokenBefore(size_t offset) const {
  for (size_t index = tokenIndex(offset); index > 0; --index) {
    if (!tokens[index - 1].isComment()) return tokens[index - 1].text;
  }
  return {};
}

std::vector<const Node*> SourceFile::bodies(const Node& node) const {
  const std::vector<Node>& children = node.children;
  std::vector<const Node*> found;
  if (node.isBlock()) {
    for (const Node& child : children) found.push_back(withoutLabels(&child));
  } else if (node.isControl() && !children.empty()) {
    // Which parts an `if` has is not in the tree, so the text tells whether the last is an `else`.
    if (children.size() > 2 && tokenBefore(children.back().start) == "else") {
      found.push_back(withoutLabels(&children[children.size() - 2]));
    }
    found.push_back(withoutLabels(node.kind == CXCursor_DoStmt ? &children[0] : &children.back()));
  }
  return found;
}

std::vector<const Node*> SourceFile::statements(const Node& node) const {
  std::vector<const Node*> found;
  std::set<size_t> starts;
  forEachNode(node, [&](const Node& parent) {
    for (const Node* body : bodies(parent)) {
      if (body->isBlock() || body->kind == CXCursor_NullStmt) continue;
      if (starts.insert(body->start).second) found.push_back(body);
    }
  });
  return found;
}

std::string_view ParsedProgram::starterText(const SourceFile& file) const {
  const fs::path path = file.name;
  if (const auto same = starter.find(path); same != starter.end()) return same->second;
  if (const auto same = starter.find(path.filename()); same != starter.end()) return same->second;
  for (const auto& [name, text] : starter) {
    if (isSource(name) && isSource(file.name) && fs::path(name).stem() == path.stem()) return text;
  }
  return {};
}

}  // namespace parlor
