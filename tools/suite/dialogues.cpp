// The dialogues that a rubric declares.
#include "tools/engine/base/pattern.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// Returns where the match ends in the reply.
size_t expectPattern(const Dialogue& dialogue, const Script::Step& step, size_t from) {
  const std::optional<Pattern::Match> match = Pattern(step.text).find(dialogue.reply(), from);
  if (!match)
    dialogue.fail(cat("it to print text that fits the pattern ", quote(step.text)), step.hint);
  return match->end;
}

void expectStatus(Dialogue& dialogue, const Script::Step& step) {
  dialogue.expectEnd(step.hint);
  if (cat(dialogue.outcome().status) == step.text) return;
  const std::string expected =
      cat("it to end with the exit status ", step.text, ", not ", dialogue.outcome().status);
  throw Failure(dialogue.failure(expected, step.hint).message(), "wrong exit status");
}

void playSteps(const Task& task, const Script& script) {
  using Kind = Script::Step::Kind;
  RunOptions options = declaredOptions();
  options.arguments = script.arguments;
  Dialogue dialogue = play(task.program, options);
  size_t matched = 0;
  for (const Script::Step& step : script.steps) {
    if (step.kind == Kind::kExpect) dialogue.expect(step.text, step.hint);
    if (step.kind == Kind::kExpectPattern) matched = expectPattern(dialogue, step, matched);
    if (step.kind == Kind::kType) dialogue.type(step.text);
    if (step.kind == Kind::kEndInput) dialogue.endInput();
    if (step.kind == Kind::kEnds) dialogue.expectEnd();
    if (step.kind == Kind::kStatus) expectStatus(dialogue, step);
    if (step.kind == Kind::kType || step.kind == Kind::kEndInput) matched = 0;
  }
  if (dialogue.brokeDown()) dialogue.fail("it to carry on or end");
}

void playScript(const Task& task, const Script& script) {
  try {
    playSteps(task, script);
  } catch (const Failure& failure) {
    if (failure.verdict() == kDoesNotCompile) throw;
    throw Failure(describeArguments(script.arguments) + failure.message(), failure.verdict());
  }
}

}  // namespace

void registerDialogues(const Task& task) {
  for (const Script& script : task.dialogues) {
    registerTest(task.id, script.name, [&task, &script] { playScript(task, script); });
  }
}

}  // namespace parlor
