// Parses a submission with libclang.
#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>

#include "tools/engine/base/cache.h"
#include "tools/engine/base/json.h"
#include "tools/engine/inspect/program.h"

namespace parlor {

PARLOR_JSON(Token, kind, text, offset, line, directive)
PARLOR_JSON(Node, kind, origin, start, spot, name, symbol, fullName, header, type, value,
            isDefinition, isConstant, isVirtual, scalar, isConverted, children)
PARLOR_JSON(SourceFile, name, text, lineStarts, tokens, root, isGiven)

namespace {

// The name under which Parser's wrapper is handed over. libclang shares nothing between parses
// unless a file of that name exists.
constexpr const char* kWrapper = "/dev/null";

// One source file and the headers of the student's that it includes.
struct Unit {
  std::vector<SourceFile> files;
  bool hasErrors = false;
  bool hasMain = false;
  std::set<std::string> defines;
  std::set<std::string> needs;
};

PARLOR_JSON(Unit, files, hasErrors, hasMain, defines, needs)

void listSymbols(Unit& unit) {
  for (const SourceFile& file : unit.files) {
    forEachNode(file.root, [&](const Node& node) {
      if (node.symbol.empty()) return;
      if (node.isDefinition) {
        unit.defines.insert(node.symbol);
        unit.hasMain |= node.isMain();
      } else if (clang_isExpression(node.kind) || node.isVirtual ||
                 node.kind == CXCursor_Constructor || node.kind == CXCursor_Destructor) {
        unit.needs.insert(node.symbol);
      }
    });
  }
  std::erase_if(unit.needs,
                [&](const std::string& symbol) { return unit.defines.contains(symbol); });
}

// Nearly all of a parse goes on the standard library. So each source is included from a small
// wrapper whose opening #includes libclang reads once for all sources, without function bodies.
class Parser {
 public:
  Parser(const char* language, const Strings& flags, std::string includes)
      : includes_(std::move(includes)) {
    flags_.push_back(cat("-x", language));
    // Other flags are for g++ and do not change what the code means.
    for (const std::string& flag : flags) {
      for (const char* start :
           {"-std=", "-D", "-U", "-I", "-iquote", "-idirafter", "-resource-dir="}) {
        if (flag.starts_with(start)) flags_.push_back(flag);
      }
    }
    const CXIndexOptions options{.Size = sizeof(CXIndexOptions),
                                 .ExcludeDeclarationsFromPCH = 1,
                                 .StorePreamblesInMemory = 1};
    index_.reset(clang_createIndexWithOptions(&options));
  }

  Unit parse(const std::string& source) {
    // The semicolon ends the shared part.
    const std::string text =
        cat("#include <stddef.h>\n", includes_, ";\n#include \"", source, "\"\n");
    CXUnsavedFile wrapper{kWrapper, text.data(), text.size()};
    const int status =
        unit_ ? clang_reparseTranslationUnit(unit_.get(), 1, &wrapper, 0) : parseFirst(wrapper);
    if (status != 0) throw std::runtime_error(cat("libclang failed on ", quote(source)));
    Unit unit{ownFiles(unit_.get()), hasErrors()};
    std::erase_if(unit.files, [&](const SourceFile& file) { return file.name == kWrapper; });
    listSymbols(unit);
    return unit;
  }

 private:
  int parseFirst(CXUnsavedFile& wrapper) {
    std::vector<const char*> arguments;
    for (const std::string& flag : flags_) arguments.push_back(flag.c_str());
    unsigned options = CXTranslationUnit_KeepGoing;
    if (!includes_.empty()) {
      options |= CXTranslationUnit_PrecompiledPreamble | CXTranslationUnit_SkipFunctionBodies |
                 CXTranslationUnit_CreatePreambleOnFirstParse |
                 CXTranslationUnit_LimitSkipFunctionBodiesToPreamble;
    }
    CXTranslationUnit unit = nullptr;
    const int status = clang_parseTranslationUnit2(index_.get(), wrapper.Filename, arguments.data(),
                                                   static_cast<int>(arguments.size()), &wrapper, 1,
                                                   options, &unit);
    unit_.reset(unit);
    return status;
  }

  bool hasErrors() const {
    bool found = false;
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit_.get()); ++i) {
      const std::unique_ptr<void, decltype(&clang_disposeDiagnostic)> diagnostic(
          clang_getDiagnostic(unit_.get(), i), clang_disposeDiagnostic);
      if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error) continue;
      found = true;
      const std::string message = takeString(clang_getDiagnosticSpelling(diagnostic.get()));
      if (message == "'stddef.h' file not found") {
        throw std::runtime_error("libclang cannot find its headers (libclang-common-N-dev)");
      }
    }
    return found;
  }

  std::string includes_;
  Strings flags_ = splitWords(
      "-iquote. -Wno-everything -ferror-limit=0 -fno-spell-checking -Xclang "
      "-disable-pragma-debug-crash");
  std::unique_ptr<void, decltype(&clang_disposeIndex)> index_{nullptr, clang_disposeIndex};
  std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)> unit_{
      nullptr, clang_disposeTranslationUnit};
};

// An #include line for each header of the C++ library that any of the files names.
std::string libraryIncludes(const Files& files) {
  std::set<std::string> headers;
  for (const auto& [name, text] : files) {
    if (!isSource(name) && !isHeader(name)) continue;
    for (const Include& include : includesOf(text)) {
      const bool isStandard =
          include.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
      if (include.angled && isStandard) headers.insert(cat("#include <", include.name, '>'));
    }
  }
  return join({headers.begin(), headers.end()}, "\n") + "\n";
}

class Reader {
 public:
  Reader(const Inspection& inspection, const Files& files)
      : inspection_(inspection),
        files_(files),
        cache_(inspection.cache),
        units_(keptUnits()),
        c_("c", inspection.cFlags, ""),
        plainCpp_("c++", inspection.cppFlags, ""),
        quickCpp_("c++", inspection.cppFlags, libraryIncludes(filesToParse())) {}

  const Unit& read(const std::string& source) {
    const auto [found, isNew] = units_.try_emplace(source);
    Unit& unit = found->second;
    if (isNew) {
      unit = (isCSource(source) ? c_ : quickCpp_).parse(source);
      // A header that only another file asked for can clash with this one's names.
      if (unit.hasErrors && !isCSource(source)) unit = plainCpp_.parse(source);
      if (!inspection_.cache.empty()) cache_.put(keyOf(source), toBytes(unit));
    }
    return unit;
  }

 private:
  std::string keyOf(const std::string& source) const {
    // Another build of this program may read the same code differently.
    const auto build = fs::last_write_time("/proc/self/exe").time_since_epoch().count();
    return toBytes(Json::array(
        {build, inspection_.cFlags, inspection_.cppFlags, source, filesNamedBy(source, files_)}));
  }

  std::map<std::string, Unit> keptUnits() const {
    std::map<std::string, Unit> units;
    if (inspection_.cache.empty()) return units;
    for (const auto& [name, text] : files_) {
      if (!isSource(name) && !isHeader(name)) continue;
      if (std::optional<Unit> kept = fromBytes<Unit>(cache_.get(keyOf(name)).value_or("")))
        units[name] = std::move(*kept);
    }
    return units;
  }

  Files filesToParse() const {
    Files files;
    for (const auto& [name, text] : files_) {
      if (isSource(name) && !units_.contains(name)) files.merge(filesNamedBy(name, files_));
    }
    return files;
  }

  const Inspection& inspection_;
  const Files& files_;
  Cache cache_;
  std::map<std::string, Unit> units_;
  Parser c_;
  Parser plainCpp_;
  Parser quickCpp_;
};

// The units that make up the program, the entry's first.
std::vector<const Unit*> link(Reader& reader, const std::string& entry, const Strings& roots,
                              const Files& files) {
  std::vector<const Unit*> used = {&reader.read(entry)};
  for (const std::string& root : roots) used.push_back(&reader.read(root));
  const auto definer = [&](const std::string& symbol) -> const Unit* {
    for (const Unit* unit : used) {
      if (unit->defines.contains(symbol)) return nullptr;
    }
    const Unit* broken = nullptr;
    for (const auto& [file, text] : files) {
      if (!isSource(file)) continue;
      const Unit& unit = reader.read(file);
      if (unit.hasMain || !unit.defines.contains(symbol)) continue;
      if (!unit.hasErrors) return &unit;
      broken = &unit;
    }
    return broken;
  };
  for (size_t i = 0; i < used.size(); ++i) {
    for (const std::string& symbol : used[i]->needs) {
      if (const Unit* unit = definer(symbol)) used.push_back(unit);
    }
  }
  return used;
}

}  // namespace

ParsedProgram readProgram(const Inspection& inspection) {
  const std::string entry = fs::path(inspection.entry).lexically_normal();
  Files files = {{entry, readFile(entry)}};
  for (const fs::path file : inspection.files) files[file.lexically_normal()] = readFile(file);

  ParsedProgram program = {.called = inspection.called};
  if (!inspection.starter.empty()) program.starter = readFolder(inspection.starter);
  program.files.push_back({.name = entry, .lineStarts = {0}});  // Stays so if it declares nothing.
  std::set<std::string> seen;
  Reader reader(inspection, files);
  for (const Unit* unit : link(reader, entry, inspection.roots, files)) {
    program.hasErrors |= unit->hasErrors;
    for (const SourceFile& file : unit->files) {
      if (!seen.insert(file.name).second) continue;
      SourceFile& copy = file.name == entry ? program.files.front() : program.files.emplace_back();
      copy = file;
      copy.isGiven = splitWords(file.text) == splitWords(program.starterText(file));
    }
  }
  // An untouched starter is judged by its entry, so that the findings say where to begin.
  if (std::ranges::all_of(program.files, &SourceFile::isGiven)) program.files[0].isGiven = false;
  return program;
}

}  // namespace parlor
