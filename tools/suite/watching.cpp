#include "tools/suite/watching.h"

#include <algorithm>

#include "tools/suite/programs.h"

namespace parlor {
namespace {

// With vm.mmap_rnd_bits=32, in a container that keeps addresses random, ThreadSanitizer can use
// only about one layout in twelve. It gives up on the others at once.
constexpr int kMostStarts = 200;
constexpr int kThreadSanitizersStatus = 66;

Repeated runWatched(const RecordedRun& run, Instrument instrument) {
  const Program& program = rebuild(*run.build, instrument);
  Repeated again = repeat(run.apart(), program);
  if (instrument != Instrument::kRaces) return again;
  const auto gaveUp = [&] {
    const Outcome::Kind kind = again.outcome.kind;
    return !again.began && (kind == Outcome::Kind::kExited || kind == Outcome::Kind::kCrashed);
  };
  for (int starts = 1; starts < kMostStarts && gaveUp(); ++starts)
    again = repeat(run.apart(), program);
  return again;
}

}  // namespace

std::optional<Faults> faultsOf(const RecordedRun& run, Instrument instrument) {
  const Repeated again = runWatched(run, instrument);
  if (!again.began) return std::nullopt;
  std::string log;
  bool printsOnly = true;
  for (const auto& [name, text] : again.files) {
    if (name.starts_with(kFaultLog)) log += text;
    const bool wasGiven =
        run.options.files.contains(name) || session().job.exercise.data.contains(name);
    printsOnly &= wasGiven || name.starts_with('.');
  }
  const Faults faults = faultsIn(
      log, submittedFiles(), printsOnly && !run.keys && run.build->request.framework == nullptr);
  const bool broke = again.outcome.kind != Outcome::Kind::kExited;
  const bool hasLostReport = log.empty() && again.outcome.status == kThreadSanitizersStatus;
  const bool finished = instrument == Instrument::kRaces
                            ? !contains(log, "FATAL") && !hasLostReport
                            : run.keys || contains(log, "ERROR SUMMARY");
  const bool foundNone =
      std::ranges::count(faults, Fault::kStray, &FoundFault::kind) == std::ssize(faults);
  return foundNone && (broke || !finished) ? std::nullopt : std::optional(faults);
}

std::string describeFault(const FoundFault& fault) {
  std::string variable;
  if (fault.kind == Fault::kUnset && isSource(fault.place.file)) {
    Compiler& compiler = session().compiler;
    compiler.setSources(requestOf({}).files, {});
    variable =
        unsetVariable(fault, compiler.compile(fault.place.file, Instrument::kUnsetNames).messages,
                      submittedFiles());
  }
  return explainFault(fault, variable, submittedFiles());
}

void remarkOn(const FoundFault& fault) {
  if (fault.place.line > 0) remark(describeFault(fault));
}

}  // namespace parlor
