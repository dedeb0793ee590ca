// The checks `formatting` and `function_length`.
#include <algorithm>
#include <map>
#include <utility>

#include "tools/engine/inspect/checks.h"

namespace parlor {
namespace {

constexpr size_t kCrowd = 3;

using Faults = std::map<size_t, std::string>;  // Advice by the start of the statement.

// The most frequent number, and of those the first.
int commonest(const std::vector<int>& numbers) {
  std::map<int, int> counts;
  for (const int number : numbers) ++counts[number];
  return *std::max_element(numbers.begin(), numbers.end(),
                           [&](int left, int right) { return counts[left] < counts[right]; });
}

// Finds the badly indented statements of a file, read with one width of tab.
class Indentation {
 public:
  Indentation(const SourceFile& file, int tabWidth) : file_(file), tabWidth_(tabWidth) {
    for (const Token& token : file.tokens) {
      if (token.text == "#") noteDirective(token.offset);
    }
    walk(file.root, {});
    checkSteps();
  }

  const Faults& faults() const { return faults_; }

 private:
  // The statement or function that a block belongs to.
  struct Owner {
    size_t start = 0;
    int column = 0;
    bool setsStep = false;  // False where styles differ on how far in its statements go.
  };

  void noteDirective(size_t offset) {
    const std::string_view directive = file_.tokenAt(offset + 1);
    if (directive.starts_with("if")) conditionals_[offset] = ++openConditionals_;
    if (directive == "endif") conditionals_[offset] = --openConditionals_;
  }

  int conditionalDepth(size_t offset) const {
    const auto after = conditionals_.upper_bound(offset);
    return after == conditionals_.begin() ? 0 : std::prev(after)->second;
  }

  // Of the first thing on the line.
  int column(size_t offset) const {
    int width = 0;
    for (const char c : file_.indentation(offset)) {
      width += c == '\t' ? tabWidth_ - width % tabWidth_ : 1;
    }
    return width;
  }

  Owner ownerAt(const Node& node) const {
    const bool isPlain = file_.startsLine(node.start) && !faults_.contains(node.start);
    const int at = column(node.start);
    const auto moved = rightColumns_.find(node.start);
    return {node.start, moved == rightColumns_.end() ? at : std::min(at, moved->second), isPlain};
  }

  void walk(const Node& node, Owner owner) {
    if (node.isFunction()) owner = ownerAt(node);
    if (node.kind == CXCursor_LambdaExpr) owner = {node.start, -1};
    if (node.kind == CXCursor_SwitchStmt) owner.setsStep = false;
    const std::vector<const Node*> bodies = file_.bodies(node);
    if (bodies.empty()) {
      for (const Node& child : node.children) walk(child, owner);
      return;
    }
    if (node.isBlock()) checkBlock(node, bodies, owner);
    for (const Node* body : bodies) {
      if (node.isControl() && !continues(node, *body)) checkGroup({body}, owner, owner.column);
      walk(*body, ownerOf(*body, node, owner));
    }
  }

  // Whether `body` may stand level with `control`: its braces, `else if`, or stacked `for` loops.
  bool continues(const Node& control, const Node& body) const {
    return body.isBlock() ||
           (body.kind == CXCursor_IfStmt && file_.tokenBefore(body.start) == "else") ||
           (body.kind == CXCursor_ForStmt && control.kind == CXCursor_ForStmt);
  }

  Owner ownerOf(const Node& body, const Node& parent, const Owner& outer) const {
    if (body.isBlock()) return parent.isBlock() ? Owner{outer.start, outer.column} : outer;
    if (file_.startsLine(body.start)) return ownerAt(body);
    if (parent.isControl() && continues(parent, body)) return outer;
    return {body.start, std::min(column(body.start), outer.column)};
  }

  // Each `case` starts a group of its own, since a label may push its statements to the right.
  void checkBlock(const Node& block, const std::vector<const Node*>& bodies, const Owner& owner) {
    // GNU style indents the brace, and the statements again.
    const int brace = file_.startsLine(block.start) ? column(block.start) : owner.column;
    std::vector<const Node*> group;
    bool inCase = false;
    for (size_t i = 0; i < bodies.size(); ++i) {
      const CXCursorKind label = block.children[i].kind;
      if (label == CXCursor_CaseStmt || label == CXCursor_DefaultStmt) {
        checkGroup(std::exchange(group, {}), owner, brace);
        inCase = true;
      }
      const bool endsCase =
          inCase && (bodies[i]->kind == CXCursor_BreakStmt ||
                     (i > 0 && label != CXCursor_CaseStmt && bodies[i - 1]->isBlock()));
      if (!bodies[i]->isBlock() && !endsCase) group.push_back(bodies[i]);
    }
    checkGroup(group, owner, brace);
  }

  void checkGroup(std::vector<const Node*> group, const Owner& owner, int brace) {
    std::erase_if(group, [&](const Node* node) {
      return !file_.startsLine(node->start) || node->start == owner.start ||
             node->origin == Origin::kOwnMacro || node->kind == CXCursor_NullStmt ||
             conditionalDepth(node->start) != conditionalDepth(owner.start);
    });
    std::vector<int> columns;
    for (const Node* node : group) {
      if (column(node->start) > owner.column) {
        columns.push_back(column(node->start));
      } else {
        faults_[node->start] = cat("Indent this line more than line ", file_.lineOf(owner.start),
                                   ", because it is inside that block.");
      }
    }
    if (columns.empty()) return;
    const int usual = commonest(columns);
    const auto isUsual = [&](const Node* node) { return column(node->start) == usual; };
    const size_t model = (*std::ranges::find_if(group, isUsual))->start;
    for (const Node* node : group) {
      if (isUsual(node)) continue;
      faults_[node->start] = cat("Indent this line the same as line ", file_.lineOf(model),
                                 ". They are in the same block.");
      rightColumns_[node->start] = usual;
    }
    const int from = brace > owner.column && brace < usual ? brace : owner.column;
    if (owner.setsStep) steps_[model] = usual - from;
  }

  // A block that is indented by an unusual amount is one fault, however long it is.
  void checkSteps() {
    std::vector<int> widths;
    for (const auto& [start, width] : steps_) widths.push_back(width);
    if (widths.empty()) return;
    const int usual = commonest(widths);
    for (const auto& [start, width] : steps_) {
      if (width == usual) continue;
      faults_[start] =
          cat("This block is indented by ", width, ", but most blocks in this file by ", usual,
              ". Use the same number of spaces for every block.");
    }
  }

  const SourceFile& file_;
  int tabWidth_;
  int openConditionals_ = 0;
  std::map<size_t, int> conditionals_;  // How many #ifs are open from each offset on.
  std::map<size_t, int> rightColumns_;  // Where misplaced statements belong.
  std::map<size_t, int> steps_;         // How far in each block is, by its first statement.
  Faults faults_;
};

// Nobody knows how wide the student's tabs are, so the kindest width is taken.
Faults indentationFaults(const SourceFile& file) {
  Faults fewest = Indentation(file, 4).faults();
  for (const int tabWidth : {8, 2, 3}) {
    const Indentation other(file, tabWidth);
    if (other.faults().size() < fewest.size()) fewest = other.faults();
  }
  return fewest;
}

void addCrowding(const SourceFile& file, const std::vector<const Node*>& statements,
                 Faults& faults) {
  std::map<size_t, size_t> counts;
  for (const Node* node : statements) {
    const bool isJump = node->kind == CXCursor_BreakStmt || node->kind == CXCursor_ContinueStmt ||
                        node->kind == CXCursor_ReturnStmt;
    if (!node->isControl() && !isJump) ++counts[file.lineOf(node->start)];
  }
  for (const Node* node : statements) {
    if (counts[file.lineOf(node->start)] < kCrowd) continue;
    faults[node->start] = "This line has too many statements. Put each one on its own line.";
  }
}

}  // namespace

Verdict checkFormatting(const ParsedProgram& program, int percentAllowed) {
  Tally tally;
  for (const SourceFile* file : studentFiles(program)) {
    const std::vector<const Node*> statements = file->statements(file->root);
    Faults faults = indentationFaults(*file);
    addCrowding(*file, statements, faults);
    tally.total += statements.size();
    for (const auto& [start, advice] : faults) tally.fault(*file, start, advice);
  }
  return tally.verdict("Statements that are badly indented or share a line", percentAllowed);
}

Verdict checkFunctionLength(const ParsedProgram& program, int mostStatements) {
  Tally tally;
  size_t inShortFunctions = 0;
  for (const SourceFile* file : studentFiles(program)) {
    forEachNode(file->root, [&](const Node& node) {
      if (!node.isFunction()) return;
      const size_t length = file->statements(node).size();
      tally.total += length;
      if (length <= static_cast<size_t>(mostStatements)) {
        inShortFunctions += length;
        return;
      }
      tally.fault(*file, node.spot,
                  cat(quote(node.name), " has ", length,
                      " statements. Split it into smaller functions that each do one job."));
    });
  }
  return {.fraction = tally.faults == 0 ? 1 : static_cast<double>(inShortFunctions) / tally.total,
          .summary = cat("Functions of more than ", counted(mostStatements, "statement"), ": ",
                         tally.faults, ". For full points, none are allowed."),
          .findings = {tally.findings.begin(), tally.findings.end()}};
}

}  // namespace parlor
