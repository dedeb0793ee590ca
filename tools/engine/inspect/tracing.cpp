#include "tools/engine/inspect/tracing.h"

#include <algorithm>

namespace parlor {
namespace {

// It is both C and C++, and needs no header, whose names might clash with the student's.
constexpr std::string_view kPrelude = R"(
#ifndef PARLOR_TRACING
#define PARLOR_TRACING
char* parlor_getenv(const char*) __asm__("getenv");
int parlor_atoi(const char*) __asm__("atoi");
int parlor_creat(const char*, unsigned) __asm__("creat");
int parlor_dprintf(int, const char*, ...) __asm__("dprintf");
void parlor_exit(int) __asm__("_exit");
int parlor_note(char, int, long) __asm__("parlor_note");
__attribute__((weak)) int parlor_note(char parlor_kind, int parlor_site, long parlor_value) {
  static int parlor_file, parlor_change, parlor_steps, parlor_lines;
  static char parlor_seen[SITES];
  if (!parlor_file) {
    parlor_file = parlor_creat("TRACE", 0644);
    parlor_change = parlor_atoi(parlor_getenv("PARLOR_CHANGE"));
    parlor_steps = parlor_atoi(parlor_getenv("PARLOR_STEPS"));
  }
  if (!parlor_kind) return parlor_change;
  if (--parlor_steps < 0) parlor_exit(STATUS);
  if (parlor_lines++ < IN_FULL || (parlor_kind == 'S' && !parlor_seen[parlor_site]))
    parlor_dprintf(parlor_file, "%c %d %ld\n", parlor_kind, parlor_site, parlor_value);
  parlor_seen[parlor_site] = 1;
  return parlor_change;
}
#endif
)";

// A loop is only ever cut short, so that it does not run off the end of an array.
const std::map<std::string, std::string> kSwapsInLoops = {{"<=", "<"}, {">=", ">"}};
const std::map<std::string, std::string> kSwapsInIfs = {{"<", "<="},  {"<=", "<"},  {">", ">="},
                                                        {">=", ">"},  {"==", "!="}, {"!=", "=="},
                                                        {"&&", "||"}, {"||", "&&"}};

bool isWatchable(const Node& node) {
  return node.origin == Origin::kWritten && node.scalar != Scalar::kNone &&
         node.scalar != Scalar::kReal;
}

std::string withoutBlanks(std::string_view line) { return join(splitWords(line), ""); }

// Adds to one file. Nothing is taken away, so the code does what it did.
class Tracer {
 public:
  Tracer(const SourceFile& file, std::string_view starter, TracedCode& code,
         std::map<const Node*, size_t>& sites)
      : file_(file), code_(code), sites_(sites) {
    for (const std::string& line : splitLines(starter)) given_.insert(withoutBlanks(line));
    forEachNode(file.root, [&](const Node& it) {
      if (it.kind == CXCursor_VarDecl &&
          (it.children.empty() || it.children.back().kind == CXCursor_TypeRef))
        unset_.insert(it.symbol);
    });
    visit(file.root, "", false);
    for (const Node* head : ifs_) addOutcomes(*head);
  }

  std::string text(std::string_view prelude) const {
    // After the first #include lines, which may be precompiled.
    const auto first = std::ranges::find_if(
        file_.tokens, [](const Token& it) { return !it.isComment() && it.directive == 0; });
    if (first == file_.tokens.end()) return file_.text;
    std::string text =
        cat(file_.text.substr(0, first->offset), prelude, "#line ", first->line, '\n');
    size_t done = first->offset;
    for (const auto& [offset, addition] : additions_) {
      text += file_.text.substr(done, offset - done) + addition;
      done = offset;
    }
    return text + file_.text.substr(done);
  }

 private:
  void visit(const Node& node, std::string function, bool isInTemplate) {
    if (node.isFunction()) {
      const std::string head =
          file_.text.substr(node.start, node.spot - std::min(node.spot, node.start));
      if (contains(head, "constexpr") || contains(head, "consteval")) return;
      function = node.name;
    }
    isInTemplate |= node.kind == CXCursor_FunctionTemplate || node.kind == CXCursor_ClassTemplate;
    const Node* before = nullptr;
    for (const Node* body : function.empty() ? std::vector<const Node*>() : file_.bodies(node)) {
      if (node.isBlock() && before != nullptr) following_[before] = body;
      before = body;
      // The statements within one macro all start where it does.
      if (body->isBlock() || body->kind == CXCursor_NullStmt || body->start == node.start ||
          !starts_.insert(body->start).second)
        continue;
      addSite(*body, node, function, isInTemplate);
    }
    for (const Node& child : node.children) visit(child, function, isInTemplate);
  }

  // The index of the first `wanted` that is outside all brackets which open from `from` on.
  std::optional<size_t> findToken(size_t from, std::string_view wanted) const {
    int depth = 0;
    for (size_t i = from; i < file_.tokens.size() && depth >= 0 && file_.tokens[i].directive == 0;
         ++i) {
      const std::string& text = file_.tokens[i].text;
      if (depth == 0 && text == wanted) return i;
      if (text == "(" || text == "[" || text == "{") ++depth;
      if (text == ")" || text == "]" || text == "}") --depth;
    }
    return std::nullopt;
  }

  // The variable that a statement assigns, unless it is given a plain number.
  static const Node* assignedBy(const Node& statement) {
    if (statement.children.empty()) return nullptr;
    const Node& first = statement.children[0];
    const auto isWorkedOut = [](const Node& value) {
      return !value.children.empty() || value.kind == CXCursor_DeclRefExpr;
    };
    if (statement.kind == CXCursor_DeclStmt) {
      const bool isSet = statement.children.size() == 1 && !first.children.empty() &&
                         first.children.back().kind != CXCursor_TypeRef;
      return isSet && isWorkedOut(first.children.back()) && isWatchable(first) ? &first : nullptr;
    }
    const bool assigns = statement.kind == CXCursor_CompoundAssignOperator ||
                         (statement.kind == CXCursor_UnaryOperator &&
                          (statement.name == "++" || statement.name == "--")) ||
                         (statement.kind == CXCursor_BinaryOperator && statement.name == "=" &&
                          isWorkedOut(statement.children.back()));
    return assigns && first.kind == CXCursor_DeclRefExpr && isWatchable(first) ? &first : nullptr;
  }

  // The variables that decide an `if` and its `else if`s. None if anything else has a say.
  std::vector<Watched> decidersOf(const Node& head) const {
    std::vector<Watched> variables;
    bool isPlain = true;
    const auto look = [&](const Node& it) {
      const bool isOperator =
          it.kind == CXCursor_BinaryOperator || it.kind == CXCursor_UnaryOperator;
      if (isOperator) {
        isPlain &= it.name != "=" && it.name != "++" && it.name != "--" && !it.name.empty();
      } else if (it.kind != CXCursor_DeclRefExpr) {
        isPlain &= it.isNumber() || it.kind == CXCursor_CharacterLiteral ||
                   it.kind == CXCursor_ParenExpr || it.kind == CXCursor_CXXBoolLiteralExpr;
      } else if (!it.isConstant) {
        isPlain &= isWatchable(it) && it.children.empty();
        if (std::ranges::count(variables, it.name, &Watched::name) == 0)
          variables.push_back({it.name, it.scalar});
      }
    };
    for (const Node* part = &head; part != nullptr; part = elseIfOf(*part))
      forEachNode(part->children[0], look);
    return isPlain && variables.size() <= 4 ? variables : std::vector<Watched>();
  }

  const Node* elseIfOf(const Node& part) const {
    const std::vector<const Node*> bodies = file_.bodies(part);
    return bodies.size() == 2 && bodies[1]->kind == CXCursor_IfStmt ? bodies[1] : nullptr;
  }

  void addOutcomes(const Node& head) {
    Site& site = code_.sites[sites_.at(&head)];
    const auto add = [&](std::vector<size_t>& list, const Node* statement) {
      if (statement->isBlock() && !statement->children.empty()) statement = &statement->children[0];
      if (sites_.contains(statement)) list.push_back(sites_.at(statement));
    };
    for (const Node* part = &head; part != nullptr; part = elseIfOf(*part)) {
      for (const Node* body : file_.bodies(*part))
        add(body == elseIfOf(*part) ? site.elseIfs : site.outcomes, body);
    }
    if (following_.contains(&head)) add(site.outcomes, following_.at(&head));
  }

  size_t addChange(std::string supposing) {
    code_.changes.push_back({code_.sites.size() - 1, std::move(supposing)});
    return code_.changes.size();
  }

  // Puts changed copies of the condition before it, so that one build serves for all changes.
  void addSwaps(const Node& statement) {
    const size_t open = file_.tokenIndex(statement.start) + 1;
    const bool isFor = statement.kind == CXCursor_ForStmt;
    const std::optional<size_t> close = findToken(open + 1, ")");
    if (!close || file_.tokens[open].text != "(") return;
    const std::optional<size_t> from = isFor ? findToken(open + 1, ";") : open;
    const std::optional<size_t> to = isFor && from ? findToken(*from + 1, ";") : close;
    if (!from || !to || file_.tokens[*to].line != file_.tokens[open].line) return;
    const size_t start = file_.tokens[*from].end();
    const std::string condition = file_.text.substr(start, file_.tokens[*to].offset - start);
    if (condition.find_first_of("{;") != std::string::npos ||
        statement.child(CXCursor_VarDecl) != nullptr)
      return;

    Strings builtIn;  // Not a template's bracket, nor an operator of a class.
    for (const Node& part : statement.children) {
      if (part.start >= file_.tokens[*to].offset) break;
      forEachNode(part, [&](const Node& it) {
        if (it.kind == CXCursor_BinaryOperator && it.origin == Origin::kWritten)
          builtIn.push_back(it.name);
      });
    }
    const auto& swaps = statement.kind == CXCursor_IfStmt ? kSwapsInIfs : kSwapsInLoops;
    const Tokens onLine = tokensOf(file_.lineAt(start));
    std::string copies;
    for (size_t i = *from + 1; i < *to; ++i) {
      const Token& token = file_.tokens[i];
      if (!swaps.contains(token.text) || !contains(builtIn, token.text) ||
          std::ranges::count(onLine, token.text, &Token::text) != 1)
        continue;
      const std::string& other = swaps.at(token.text);
      const size_t number = addChange(cat("had `", other, "` in place of `", token.text, '`'));
      copies +=
          cat("parlor_note(0,0,0)==", number, "?!!(",
              std::string(condition).replace(token.offset - start, token.text.size(), other), "):");
    }
    if (copies.empty()) return;
    additions_.emplace(start, copies + "!!(");
    additions_.emplace(file_.tokens[*to].offset, ")");
  }

  void addSite(const Node& statement, const Node& parent, const std::string& function,
               bool isInTemplate) {
    const size_t number = sites_[&statement] = code_.sites.size();
    const std::string_view line = file_.lineAt(statement.start);
    const size_t column = statement.start - static_cast<size_t>(line.data() - file_.text.data());
    const std::optional<size_t> end = findToken(file_.tokenIndex(statement.start), ";");
    Site& site = code_.sites.emplace_back(
        Site{.file = file_.name,
             .line = static_cast<int>(file_.lineOf(statement.start)),
             .function = function,
             .code = trim(line.substr(
                 column, end ? file_.tokens[*end].end() - statement.start : line.size())),
             .isOwn = !given_.contains(withoutBlanks(line)),
             .isControl = statement.isControl(),
             .isDeclaration = statement.kind == CXCursor_DeclStmt});
    const bool isWritten = site.isOwn && statement.origin == Origin::kWritten;
    const auto report = [&](const Watched& it) {
      return cat("parlor_note('V',", number, ",(long)", it.name, ')');
    };
    std::string note = cat("parlor_note('S',", number, ",0)");
    bool isSkipped = false;

    const bool isElseIf = parent.kind == CXCursor_IfStmt && elseIfOf(parent) == &statement;
    if (isWritten && statement.kind == CXCursor_IfStmt && !isElseIf) {
      site.variables = decidersOf(statement);
      for (const Watched& it : site.variables) note += ',' + report(it);
      ifs_.push_back(&statement);
    }
    const Node* const variable = isWritten && end ? assignedBy(statement) : nullptr;
    if (variable != nullptr && !contains(site.code, "static")) {
      const bool isDeclaration = site.isDeclaration;
      const Watched watched = {variable->name, variable->scalar};
      if (parent.isBlock() || !isDeclaration) site.variables = {watched};
      if (parent.isBlock()) additions_.emplace(file_.tokens[*end].end(), report(watched) + ';');
      if (!parent.isBlock() && !isDeclaration)
        additions_.emplace(file_.tokens[*end].offset, ',' + report(watched));
      // Without its first value, nobody could foresee what the program does.
      isSkipped = !isDeclaration && (statement.name != "=" || !unset_.contains(variable->symbol));
      if (isSkipped) note += cat("==", addChange("left its variable as it was"));
    }
    // An `if` with its own `else` may stand wherever one statement may.
    const bool needsIf = isSkipped || !parent.isBlock();
    additions_.emplace(statement.start,
                       needsIf ? cat("if(", note, isSkipped ? "" : ",0", "){}else ") : note + ';');
    const bool hasCondition = statement.kind == CXCursor_IfStmt ||
                              statement.kind == CXCursor_WhileStmt ||
                              statement.kind == CXCursor_ForStmt;
    if (isWritten && hasCondition && !isInTemplate) addSwaps(statement);
  }

  const SourceFile& file_;
  TracedCode& code_;
  std::map<const Node*, size_t>& sites_;
  std::set<std::string> given_;
  std::set<std::string> unset_;  // The variables that are declared with no value.
  std::set<size_t> starts_;
  std::multimap<size_t, std::string> additions_;  // By offset.
  std::map<const Node*, const Node*> following_;  // In its block.
  std::vector<const Node*> ifs_;
};

}  // namespace

TracedCode trace(const ParsedProgram& program) {
  if (program.hasErrors) return {};
  TracedCode code;
  std::map<const Node*, size_t> sites;
  std::map<std::string, Tracer> tracers;
  for (const SourceFile& file : program.files) {
    if (!file.isGiven) tracers.try_emplace(file.name, file, program.starterText(file), code, sites);
  }
  std::string prelude = replaceAll(kPrelude, "[SITES]", cat('[', code.sites.size() + 1, ']'));
  prelude = replaceAll(prelude, "\"TRACE\"", quote(kTraceFile));
  prelude =
      replaceAll(replaceAll(prelude, "STATUS", cat(kTooManySteps)), "IN_FULL", cat(kTracedInFull));
  for (const auto& [name, tracer] : tracers) code.files[name] = tracer.text(prelude);
  code.facts = factsOf(program, sites);
  return code;
}

}  // namespace parlor
