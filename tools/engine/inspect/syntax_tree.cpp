// Copies what libclang knows of the student's files into the plain data of program.h.
#include <map>
#include <memory>

#include "tools/engine/inspect/program.h"

namespace parlor {
namespace {

// What is nested deeper is left out, so that no program can overflow the stack of a check.
constexpr int kDeepestNode = 1000;
constexpr size_t kMostTypeParts = 16;

struct Place {
  CXFile file = nullptr;
  unsigned offset = 0;
};

// `locate` is one of libclang's three ways to see through macros.
Place place(decltype(clang_getFileLocation) locate, CXSourceLocation location) {
  Place found;
  locate(location, &found.file, nullptr, nullptr, &found.offset);
  return found;
}

std::vector<CXCursor> childrenOf(CXCursor parent) {
  std::vector<CXCursor> children;
  const auto collect = [](CXCursor child, CXCursor, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(parent, collect, &children);
  return children;
}

bool isLibrarys(CXCursor cursor) {
  return clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)) != 0;
}

void appendType(CXType written, Strings& parts) {
  if (parts.size() >= kMostTypeParts) return;
  const CXType type = clang_getCanonicalType(written);
  const std::string alias = lowerCase(takeString(clang_getTypedefName(written)));
  if (type.kind == CXType_Bool || alias == "bool" || alias == "boolean") {
    parts.push_back("bool");
  } else if (type.kind == CXType_Char_S || type.kind == CXType_Char_U) {
    parts.push_back("char");
  } else if (type.kind == CXType_LValueReference || type.kind == CXType_RValueReference) {
    appendType(clang_getPointeeType(type), parts);
  } else if (type.kind == CXType_Pointer) {
    parts.push_back("*");
    appendType(clang_getPointeeType(type), parts);
  } else if (const CXType element = clang_getArrayElementType(type);
             element.kind != CXType_Invalid) {
    parts.push_back("[]");
    appendType(element, parts);
  } else if (const CXCursor declaration = clang_getTypeDeclaration(type); isLibrarys(declaration)) {
    parts.push_back(takeString(clang_getCursorSpelling(declaration)));
    // Later arguments are allocators and the like, but for the values of a map.
    const int arguments = parts.back().ends_with("map") ? 2 : 1;
    if (parts.back().starts_with("basic_") || parts.back().ends_with("iterator")) return;
    for (int i = 0; i < std::min(arguments, clang_Type_getNumTemplateArguments(type)); ++i) {
      appendType(clang_Type_getTemplateArgumentAsType(type, i), parts);
    }
  }
}

// A use of a template names the template, since that is what the student wrote.
std::string symbolOf(CXCursor cursor) {
  CXCursor target = clang_getCursorReferenced(cursor);
  if (!clang_isDeclaration(target.kind) || isLibrarys(target)) return "";
  for (CXCursor pattern = target; clang_isDeclaration(pattern.kind);
       pattern = clang_getSpecializedCursorTemplate(pattern)) {
    target = pattern;
  }
  const std::string symbol = takeString(clang_getCursorUSR(target));
  return symbol.starts_with("c:@F@main#") ? "c:@F@main" : symbol;
}

// The library's inner namespaces, such as __cxx11, are nobody's spelling.
std::string fullNameOf(CXCursor declaration) {
  std::string full = takeString(clang_getCursorSpelling(declaration));
  for (CXCursor scope = clang_getCursorSemanticParent(declaration); clang_isDeclaration(scope.kind);
       scope = clang_getCursorSemanticParent(scope)) {
    const std::string name = takeString(clang_getCursorSpelling(scope));
    if (!name.empty() && !name.starts_with('_')) full.insert(0, name + "::");
  }
  return full;
}

void describeTarget(Node& node, CXCursor cursor) {
  const bool isOverloaded = cursor.kind == CXCursor_OverloadedDeclRef;
  const CXCursor target =
      isOverloaded ? clang_getOverloadedDecl(cursor, 0) : clang_getCursorReferenced(cursor);
  if (!clang_isDeclaration(target.kind)) return;
  node.fullName = fullNameOf(target);
  if (!isLibrarys(target)) return;
  const CXFile file = place(clang_getExpansionLocation, clang_getCursorLocation(target)).file;
  node.header = fs::path(takeString(clang_getFileName(file))).filename();
}

std::string nameOf(CXCursor cursor) {
  if (cursor.kind == CXCursor_UnaryOperator) {
    return takeString(clang_getUnaryOperatorKindSpelling(clang_getCursorUnaryOperatorKind(cursor)));
  }
  return takeString(clang_getCursorSpelling(cursor));
}

double valueOf(CXCursor number) {
  const std::unique_ptr<void, decltype(&clang_EvalResult_dispose)> result(
      clang_Cursor_Evaluate(number), clang_EvalResult_dispose);
  if (!result) return 0;
  return clang_EvalResult_getKind(result.get()) == CXEval_Float
             ? clang_EvalResult_getAsDouble(result.get())
             : static_cast<double>(clang_EvalResult_getAsLongLong(result.get()));
}

Scalar scalarOf(CXCursor variable) {
  const CXTypeKind kind = clang_getCanonicalType(clang_getCursorType(variable)).kind;
  if (kind == CXType_Bool) return Scalar::kBool;
  if (kind == CXType_Char_S || kind == CXType_Char_U) return Scalar::kCharacter;
  if (kind == CXType_Float || kind == CXType_Double) return Scalar::kReal;
  return kind >= CXType_UChar && kind <= CXType_LongLong ? Scalar::kInteger : Scalar::kNone;
}

class Copier {
 public:
  explicit Copier(CXTranslationUnit unit) : unit_(unit) {}

  std::vector<SourceFile> copy() {
    for (const CXCursor cursor : childrenOf(clang_getTranslationUnitCursor(unit_))) {
      const CXFile home = place(clang_getExpansionLocation, clang_getCursorLocation(cursor)).file;
      if (SourceFile* file = own(home)) addChild(file->root, cursor, home, 0);
    }
    std::vector<SourceFile> files;
    for (auto& [name, file] : files_) files.push_back(std::move(file));
    return files;
  }

 private:
  // The copy of a file, made at first sight; null for the system's files.
  SourceFile* own(CXFile file) {
    if (file == nullptr) return nullptr;
    const auto [known, isNew] = known_.try_emplace(file, nullptr);
    if (isNew && !clang_Location_isInSystemHeader(clang_getLocationForOffset(unit_, file, 0))) {
      const std::string name = fs::path(takeString(clang_getFileName(file))).lexically_normal();
      known->second = &files_.try_emplace(name, copyText(file, name)).first->second;
    }
    return known->second;
  }

  SourceFile copyText(CXFile file, const std::string& name) {
    size_t size = 0;
    const char* contents = clang_getFileContents(unit_, file, &size);
    SourceFile copy{name, contents ? std::string(contents, size) : "", {0}};
    const std::string& text = copy.text;
    for (size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
        copy.lineStarts.push_back(i + 1);
      }
    }
    copy.tokens = tokensOf(text);
    return copy;
  }

  // Offsets are all in `home`, so what an #include in the middle of a declaration adds is left out.
  void addChild(Node& parent, CXCursor cursor, CXFile home, int depth) {
    const CXSourceLocation location = clang_getCursorLocation(cursor);
    const Place start =
        place(clang_getExpansionLocation, clang_getRangeStart(clang_getCursorExtent(cursor)));
    const Place spot = place(clang_getFileLocation, location);
    if (depth > kDeepestNode || !clang_File_isEqual(start.file, home) ||
        !clang_File_isEqual(spot.file, home)) {
      return;
    }
    Node node{cursor.kind, originOf(location, spot), start.offset, spot.offset};
    describe(node, cursor);
    for (const CXCursor child : childrenOf(cursor)) addChild(node, child, home, depth + 1);
    if (node.kind == CXCursor_UnexposedExpr && node.children.size() == 1) {  // An implicit cast.
      node.children[0].start = node.start;
      node.children[0].isConverted = true;
      parent.children.push_back(std::move(node.children[0]));
    } else {
      parent.children.push_back(std::move(node));
    }
  }

  Origin originOf(CXSourceLocation location, const Place& spot) {
    const Place spelled = place(clang_getSpellingLocation, location);
    if (own(spelled.file) == nullptr) return Origin::kLibraryMacro;
    const bool isHere =
        clang_File_isEqual(spelled.file, spot.file) && spelled.offset == spot.offset;
    return isHere ? Origin::kWritten : Origin::kOwnMacro;
  }

  static void describe(Node& node, CXCursor cursor) {
    node.name = nameOf(cursor);
    node.symbol = symbolOf(cursor);
    describeTarget(node, cursor);
    node.isDefinition = clang_isCursorDefinition(cursor) != 0;
    node.isVirtual = clang_CXXMethod_isVirtual(cursor) != 0;
    if (node.kind == CXCursor_VarDecl) {
      node.isConstant =
          clang_isConstQualifiedType(clang_getCanonicalType(clang_getCursorType(cursor))) != 0;
      // C's `int piles[3];` is only a tentative definition to clang.
      node.isDefinition |= clang_Cursor_getStorageClass(cursor) != CX_SC_Extern &&
                           clang_getCursorSemanticParent(cursor).kind == CXCursor_TranslationUnit;
    }
    if (node.kind == CXCursor_VarDecl) node.scalar = scalarOf(cursor);
    if (node.kind == CXCursor_DeclRefExpr) {
      const CXCursor target = clang_getCursorReferenced(cursor);
      node.scalar = scalarOf(target);
      node.isConstant = target.kind == CXCursor_EnumConstantDecl ||
                        (clang_isConstQualifiedType(clang_getCursorType(target)) != 0 &&
                         clang_Cursor_hasVarDeclGlobalStorage(target) == 1);
    }
    if (node.isNumber()) node.value = valueOf(cursor);
    if (node.isFunction()) appendType(clang_getCursorResultType(cursor), node.type);
    if (node.isVariable() || node.kind == CXCursor_CallExpr || node.kind == CXCursor_DeclRefExpr ||
        node.kind == CXCursor_MemberRefExpr) {
      appendType(clang_getCursorType(cursor), node.type);
    }
  }

  CXTranslationUnit unit_;
  std::map<std::string, SourceFile> files_;
  std::map<CXFile, SourceFile*> known_;
};

}  // namespace

std::vector<SourceFile> ownFiles(CXTranslationUnit unit) { return Copier(unit).copy(); }

std::string takeString(CXString text) {
  const char* characters = clang_getCString(text);
  std::string copy = characters ? characters : "";
  clang_disposeString(text);
  return copy;
}

}  // namespace parlor
