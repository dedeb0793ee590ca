// Where a variable gets its values, and who calls a function. Whatever is in doubt gives no fact.
#include <algorithm>

#include "tools/engine/inspect/tracing.h"

namespace parlor {
namespace {

using SiteNumbers = std::map<const Node*, size_t>;

struct VariableUses {
  std::string name;
  bool isLocal = false;  // Or else it is a parameter, or is declared elsewhere.
  bool isClear = true;
  std::set<int> writes;
  std::map<int, size_t> reads;  // The site on each line.
};

class UseFinder {
 public:
  UseFinder(const SourceFile& file, const SiteNumbers& sites) : file_(file), sites_(sites) {}

  std::map<std::string, VariableUses> usesIn(const Node& function) {
    uses_.clear();
    visit(function);
    return uses_;
  }

 private:
  bool isWrite(const Node& use) const {
    const Node& parent = *path_.back();
    const bool isFirst = &parent.children[0] == &use;
    if (parent.kind == CXCursor_CompoundAssignOperator) return isFirst;
    if (parent.kind == CXCursor_BinaryOperator) return isFirst && parent.name == "=";
    if (parent.kind == CXCursor_CallExpr) return parent.name == "operator>>" && !use.isConverted;
    if (parent.kind != CXCursor_UnaryOperator) return false;
    return parent.name == "++" || parent.name == "--" ||
           (parent.name == "&" && path_[path_.size() - 2]->name.ends_with("scanf"));
  }

  void visit(const Node& node) {
    const int line = static_cast<int>(file_.lineOf(node.spot));
    if (node.kind == CXCursor_VarDecl) {
      VariableUses& uses = uses_[node.symbol];
      uses.name = node.name;
      uses.isLocal = node.scalar != Scalar::kNone;
      uses.isClear &= path_.back()->kind == CXCursor_DeclStmt;
      if (!node.children.empty() && node.children.back().kind != CXCursor_TypeRef)
        uses.writes.insert(line);
    } else if (node.kind == CXCursor_DeclRefExpr) {
      VariableUses& uses = uses_[node.symbol];
      const auto statement = std::find_if(path_.rbegin(), path_.rend(),
                                          [&](const Node* it) { return sites_.contains(it); });
      if (isWrite(node)) {
        uses.writes.insert(line);
      } else if (!node.isConverted) {
        uses.isClear = false;  // It may be changed through a reference or a pointer.
      } else if (statement != path_.rend() &&
                 file_.lineOf((*statement)->start) == static_cast<size_t>(line)) {
        uses.reads[line] = sites_.at(*statement);
      }
      uses.isClear &= node.origin == Origin::kWritten;
    }
    path_.push_back(&node);
    for (const Node& child : node.children) visit(child);
    path_.pop_back();
  }

  const SourceFile& file_;
  const SiteNumbers& sites_;
  std::vector<const Node*> path_;
  std::map<std::string, VariableUses> uses_;  // By symbol.
};

void addVariableFacts(const SourceFile& file, const Node& function, const SiteNumbers& sites,
                      std::vector<CodeFact>& facts) {
  const std::map<std::string, VariableUses> all = UseFinder(file, sites).usesIn(function);
  for (const auto& [symbol, uses] : all) {
    const auto isNamesake = [&](const auto& it) { return it.second.name == uses.name; };
    if (!uses.isLocal || !uses.isClear || uses.writes.size() < 2 || uses.writes.size() > 5 ||
        std::ranges::count_if(all, isNamesake) > 1)
      continue;
    const auto read = std::find_if(uses.reads.rbegin(), uses.reads.rend(),
                                   [&](const auto& it) { return !uses.writes.contains(it.first); });
    if (read == uses.reads.rend()) continue;
    facts.push_back({read->second,
                     cat("Line ", read->first, " uses `", uses.name, "`. Name all the lines of `",
                         function.name, "` that set or change this variable."),
                     cat("It is set on ", describeLines(uses.writes), '.')});
  }
}

std::vector<Definition> functionsWithBodies(const ParsedProgram& program) {
  std::vector<Definition> functions;
  for (const SourceFile& file : program.files) {
    forEachNode(file.root, [&](const Node& it) {
      if (it.isFunction() && it.child(CXCursor_CompoundStmt) != nullptr)
        functions.push_back({&file, &it});
    });
  }
  return functions;
}

struct Calls {
  std::map<std::string, std::set<int>> linesByFile;
  std::set<std::string> callers;
  size_t count = 0;
  bool isClear = true;
};

// By the symbol of what is called.
std::map<std::string, Calls> callsIn(const std::vector<Definition>& functions) {
  std::map<std::string, Calls> all;
  for (const Definition& caller : functions) {
    forEachNode(*caller.node, [&](const Node& it) {
      if (it.kind != CXCursor_CallExpr || it.children.empty()) return;
      Calls& calls = all[it.symbol];
      calls.linesByFile[caller.file->name].insert(
          static_cast<int>(caller.file->lineOf(it.children[0].spot)));
      calls.callers.insert(cat('`', caller.node->name, '`'));
      calls.isClear &= !caller.file->isGiven && it.origin == Origin::kWritten;
      ++calls.count;
    });
  }
  return all;
}

// How often each word stands in the program other than as the name of a function that is declared.
std::map<std::string, size_t> mentionsIn(const ParsedProgram& program) {
  std::map<std::string, size_t> mentions;
  for (const SourceFile& file : program.files) {
    for (const Token& token : file.tokens) ++mentions[token.text];
    forEachNode(file.root, [&](const Node& it) { mentions[it.name] -= it.isFunction() ? 1 : 0; });
  }
  return mentions;
}

}  // namespace

std::vector<CodeFact> factsOf(const ParsedProgram& program, const SiteNumbers& sites) {
  const std::vector<Definition> functions = functionsWithBodies(program);
  std::map<std::string, Calls> allCalls = callsIn(functions);
  std::map<std::string, size_t> mentions = mentionsIn(program);
  std::vector<CodeFact> facts;
  for (const auto& [file, function] : functions) {
    const std::vector<const Node*> body = file->bodies(*function->child(CXCursor_CompoundStmt));
    if (body.empty() || !sites.contains(body[0])) continue;
    addVariableFacts(*file, *function, sites, facts);

    const Calls& calls = allCalls[function->symbol];
    // Any other mention may be a call that the tree does not show, or one of a namesake.
    if (!calls.isClear || calls.count == 0 || calls.count > 5 ||
        calls.count != mentions[function->name] || function->isVirtual)
      continue;
    Strings places;
    for (const auto& [name, lines] : calls.linesByFile)
      places.push_back(cat(describeLines(lines), " of ", name));
    facts.push_back({sites.at(body[0]),
                     cat("Which functions call `", function->name, "`, and on which lines?"),
                     cat(join({calls.callers.begin(), calls.callers.end()}, ", "), ", on ",
                         join(places, "; "), '.')});
  }
  return facts;
}

}  // namespace parlor
