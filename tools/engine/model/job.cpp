#include "tools/engine/model/job.h"

#include <unistd.h>

#include "tools/engine/model/encoding.h"
#include "tools/engine/process/process.h"

namespace parlor {
namespace {

constexpr std::string_view kManifestFormat =
    "Parlor manifest, format 2. It is generated, and editing it changes no grade.\n";
constexpr Limits kSuiteLimits = {.cpuSeconds = 3600, .outputKb = 1 << 20, .stackMb = 0};

std::string whyNoAnswer(const Outcome& outcome) {
  const bool complained = outcome.kind == Outcome::Kind::kExited && outcome.status == 1;
  if (!complained) {
    return cat("The suite gave no result: it ", describe(outcome, kSuiteLimits), '\n',
               excerpt(outcome.errors, 2000));
  }
  return excerpt(outcome.errors, 4000);
}

}  // namespace

Answer askSuite(const fs::path& suite, const Job& job, const Strings& arguments) {
  Command command = {
      .arguments = kitCommand(suite),
      .environment = Strings{"PARLOR_HOME=" + kitPath().string(), "TMPDIR=" + job.scratch.string()},
      .limits = kSuiteLimits};
  command.arguments.emplace_back("--job");
  append(command.arguments, arguments);
  Outcome outcome = run(command, encode(job));
  // The answer comes last of all, so a suite that died on the way has given no grade.
  std::optional<Answer> answer = decode<Answer>(outcome.output);
  if (!answer || !outcome.succeeded()) {
    answer = {{.status = Status::kError, .reason = trim(whyNoAnswer(outcome))}};
  }
  answer->trace = std::move(outcome.errors);
  return std::move(*answer);
}

std::string remedyFor(const std::string& verdict) {
  static const std::map<std::string, std::string> kRemedies = {
      {"time limit", "raise limits.cpu_seconds"},
      {"memory limit", "raise limits.memory_mb"},
      {"output limit", "raise limits.output_kb"},
      {"disk limit", "raise limits.disk_mb"},
      {"process limit", "raise limits.processes or limits.threads"},
      {"crash", "it may need more limits.stack_mb, or a file under data"}};
  return kRemedies.contains(verdict)
             ? cat("\nIf the reference is right, ", kRemedies.at(verdict), " in exercise.yaml.")
             : "";
}

Job readJob() {
  std::string bytes;
  const Descriptor input(dup(STDIN_FILENO));
  while (check(input.readInto(bytes), "read the job") > 0) {
  }
  std::optional<Job> job = decode<Job>(bytes);
  if (!job) throw UsageError("This suite was compiled against another Parlor. Build it again.");
  return std::move(*job);
}

std::string encodeManifest(const Exercise& exercise) {
  return cat(kManifestFormat, encode(exercise));
}

std::optional<Exercise> decodeManifest(const std::string& bytes) {
  if (!bytes.starts_with(kManifestFormat)) return std::nullopt;
  return decode<Exercise>(bytes.substr(kManifestFormat.size()));
}

}  // namespace parlor
