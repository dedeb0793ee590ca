// Hears from seccomp of each call that a program is refused, so that its student can be told.
#pragma once

#include "tools/engine/process/process.h"

namespace parlor {

class Refusals : public Listener {
 public:
  explicit Refusals(std::shared_ptr<Strings> names);

  // In the child, between fork and exec: hands the filter's descriptor to the parent.
  bool handOver(int notices) const;

  int descriptor() override;
  void answer() override;

 private:
  std::shared_ptr<Strings> names_;
  Descriptor childsEnd_;
  Descriptor parentsEnd_;  // Both are closed once the descriptor has come through.
  Descriptor notices_;
  int count_ = 0;
};

}  // namespace parlor
