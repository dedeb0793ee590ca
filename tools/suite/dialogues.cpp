// The dialogues that a rubric declares.
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

void playScript(const Task& task, const Script& script) {
  using Kind = Script::Step::Kind;
  Dialogue dialogue = play(task.program, declaredOptions());
  for (const Script::Step& step : script.steps) {
    if (step.kind == Kind::kExpect) dialogue.expect(step.text, step.hint);
    if (step.kind == Kind::kType) dialogue.type(step.text);
    if (step.kind == Kind::kEndInput) dialogue.endInput();
    if (step.kind == Kind::kEnds) dialogue.expectEnd();
  }
  if (dialogue.brokeDown()) dialogue.fail("it to carry on or end");
}

}  // namespace

void registerDialogues(const Task& task) {
  for (const Script& script : task.dialogues) {
    registerTest(task.id, script.name, [&task, &script] { playScript(task, script); });
  }
}

}  // namespace parlor
