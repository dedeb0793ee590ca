// Follows a program's references, to tell the code that is used from that which is only there.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "tools/engine/inspect/program.h"

namespace parlor {

// The definitions that have been reached. Its user walks each, and calls follow() on the way.
class Reach {
 public:
  explicit Reach(const ParsedProgram& program);

  void add(const std::string& symbol);
  void addFunctionsCalled(const std::string& name);
  void follow(const SourceFile& file, const Node& node);  // Adds what the node itself refers to.
  std::optional<Definition> next();                       // Each once.

  bool defines(const std::string& symbol) const { return definitions_.contains(symbol); }

 private:
  std::multimap<std::string, Definition> definitions_;
  std::multimap<std::string, std::string> functionsByName_;
  std::set<std::string> reached_;
  std::vector<Definition> waiting_;
};

bool isNamedLambda(const Node& node);

// What the tests can reach; see Inspection::called. In doubt, code counts as reached.
struct Tested {
  std::set<const Node*> nodes;
  std::set<std::string> symbols;  // That those refer to.
};
Tested testedPartOf(const ParsedProgram& program);

}  // namespace parlor
