// A student's program as plain data: the text, tokens and syntax tree of each file that it uses.
#pragma once

#include <clang-c/Index.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/inspect/verdict.h"

namespace parlor {

enum class Origin { kWritten, kOwnMacro, kLibraryMacro };

// A declaration, statement or expression. Offsets count bytes from the start of its file.
struct Node {
  CXCursorKind kind = CXCursor_UnexposedExpr;
  Origin origin = Origin::kWritten;
  size_t start = 0;      // Of its first token, or of the macro call that made it.
  size_t spot = 0;       // Of its name or value, also inside a macro's arguments.
  std::string name;      // What it declares or refers to, or its operator.
  std::string symbol;    // Identifies that thing across files; empty for the library's.
  std::string fullName;  // Of what it refers to, with namespaces and classes: "std::list::sort".
  std::string header;    // The library's file that declares that; empty if it is not the library's.
  Strings type;          // From the outside in: std::vector<char*> is {"vector", "*", "char"}.
  double value = 0;      // Of a number.
  bool isDefinition = false;
  bool isConstant = false;
  bool isVirtual = false;
  Scalar scalar = Scalar::kNone;  // Of a variable or its use. A reference is none.
  bool isConverted = false;       // As a variable is whose value is only read.
  std::vector<Node> children;

  bool isFunction() const;
  bool isRecord() const;    // A struct, class or union.
  bool isVariable() const;  // Parameters and data members too.
  bool isNumber() const;
  bool isBlock() const { return kind == CXCursor_CompoundStmt; }
  bool isControl() const;  // An if, switch or loop.
  bool isMain() const { return kind == CXCursor_FunctionDecl && symbol == "c:@F@main"; }
  const Node* child(CXCursorKind wanted) const;  // The first of that kind, or null.
};

// Visits `node` and all that is below it.
void forEachNode(const Node& node, const std::function<void(const Node&)>& visit);

struct SourceFile {
  std::string name;
  std::string text;
  std::vector<size_t> lineStarts;
  std::vector<Token> tokens;  // Comments too.
  Node root;                  // Its children are the file's declarations.
  bool isGiven = false;       // The starter's, unchanged, so not the student's to answer for.

  size_t lineOf(size_t offset) const;                 // Counts from 1.
  std::string_view lineAt(size_t offset) const;       // With its line end.
  std::string_view indentation(size_t offset) const;  // The blanks that start that line.
  bool startsLine(size_t offset) const;
  std::string_view firstTokenOfLine(size_t offset) const;
  size_t tokenIndex(size_t offset) const;  // Of the first token at or after `offset`.
  std::string_view tokenAt(size_t offset) const;
  std::string_view tokenBefore(size_t offset) const;  // Passes over comments.

  // What a block, if, switch or loop directly runs, without labels; nothing for other nodes.
  std::vector<const Node*> bodies(const Node& node) const;

  // All statements below `node`. Blocks and lone semicolons are none, and a macro call is one.
  std::vector<const Node*> statements(const Node& node) const;
};

struct Definition {
  const SourceFile* file;
  const Node* node;
};

struct ParsedProgram {
  std::vector<SourceFile> files;  // The entry first.
  Files starter;
  Strings called;          // See Inspection.
  bool hasErrors = false;  // If so, statements may be missing from the tree.

  // The starter's file of that name, or its twin in the other language; "" if there is none.
  std::string_view starterText(const SourceFile& file) const;
};

// The entry, the headers that it includes and, as a linker would choose them, the other sources
// that define what it needs. Mistakes in the code are no error; a libclang that fails throws.
ParsedProgram readProgram(const Inspection& inspection);

// For readProgram(): copies of a translation unit's files, all but the system's headers.
std::vector<SourceFile> ownFiles(CXTranslationUnit unit);

// Copies and frees a string of libclang's.
std::string takeString(CXString text);

}  // namespace parlor
