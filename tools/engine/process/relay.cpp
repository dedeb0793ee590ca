#include "tools/engine/process/relay.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>

#include "tools/engine/process/child.h"

namespace parlor {
namespace {

// A child with a pipe for each of its streams.
class Party {
 public:
  explicit Party(const Command& command) {
    Pipe input;
    Pipe output;
    Pipe errors;
    child.emplace(command, Streams{input.reader.get(), output.writer.get(), errors.writer.get(),
                                   std::move(output.reader), std::move(errors.reader)});
    ear_ = std::move(input.writer);
  }

  // Its input ends when the other has.
  void listenTo(const Party& other) {
    if (ear_.isOpen() && passOn(other.child->outcome().output, heard_, ear_.get()) &&
        other.child->ended())
      ear_ = Descriptor();
  }

  // Returns what it has printed since the last call.
  std::string advance() {
    if (!child->ended()) child->advance({});
    const std::string& output = child->outcome().output;
    return output.substr(std::exchange(spoken_, output.size()));
  }

  pollfd mouth() const { return {child->ended() ? -1 : child->outputDescriptor(), POLLIN, 0}; }

  std::optional<Child> child;

 private:
  Descriptor ear_;
  size_t heard_ = 0;
  size_t spoken_ = 0;
};

void addTurn(std::vector<Conversation::Turn>& turns, bool isJudges, const std::string& text) {
  if (text.empty()) return;
  if (turns.empty() || turns.back().isJudges != isJudges) turns.push_back({isJudges});
  turns.back().text += text;
}

}  // namespace

bool passOn(const std::string& text, size_t& sent, int descriptor) {
  while (sent < text.size()) {
    pollfd room = {descriptor, POLLOUT, 0};
    if (poll(&room, 1, 0) <= 0) return false;
    const long count =
        write(descriptor, &text[sent], std::min<size_t>(text.size() - sent, PIPE_BUF));
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return false;
    sent = count < 0 ? text.size() : sent + count;
  }
  return true;
}

InputTap::InputTap(int source) : source_(source) {
  struct stat status = {};
  fstat(source, &status);
  if (S_ISFIFO(status.st_mode)) pipe_.emplace();
  if (!S_ISREG(status.st_mode)) return;
  const off_t start = lseek(source, 0, SEEK_CUR);
  copy_.resize(std::max<off_t>(status.st_size - start, 0));
  copy_.resize(std::max(0L, pread(source, copy_.data(), copy_.size(), start)));
}

void InputTap::advance() {
  if (!pipe_ || !pipe_->writer.isOpen()) return;
  int unread = 0;
  ioctl(pipe_->reader.get(), FIONREAD, &unread);
  if (unread < offered_) {
    std::string taken(offered_ - unread, '\0');
    taken.resize(std::max(0L, read(source_, taken.data(), taken.size())));
    copy_ += taken;
    offered_ = unread;
  }
  if (offered_ > 0) return;
  const long count = tee(source_, pipe_->writer.get(), INT_MAX, SPLICE_F_NONBLOCK);
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return;
  offered_ = check(count, "pass on a program's input");
  if (count == 0) pipe_->writer = Descriptor();
}

Conversation converse(const Command& programsCommand, Command judgesCommand, int acceptance) {
  const double judgesPatience = std::exchange(judgesCommand.limits.idleSeconds, 0);
  Party judge(judgesCommand);
  Party program(programsCommand);
  Conversation conversation;
  while (!judge.child->ended() || !program.child->ended()) {
    std::array<pollfd, 2> mouths = {program.mouth(), judge.mouth()};
    poll(mouths.data(), mouths.size(), 1);
    // While the judge thinks, the program is right to wait.
    if (!judge.child->ended() && judge.child->idleSeconds() == 0) program.child->restartClocks();
    addTurn(conversation.turns, false, program.advance());
    judge.listenTo(program);
    if (program.child->ended() && judgesCommand.limits.idleSeconds == 0) {
      judgesCommand.limits.idleSeconds = judgesPatience;
      judge.child->restartClocks();
    }
    addTurn(conversation.turns, true, judge.advance());
    const Outcome& verdict = judge.child->outcome();
    const bool accepts = verdict.kind == Outcome::Kind::kExited && verdict.status == acceptance;
    if (judge.child->ended() && !accepts) break;
    program.listenTo(judge);
  }
  conversation.judge = judge.child->outcome();
  if (program.child->ended()) conversation.program = program.child->outcome();
  return conversation;
}

}  // namespace parlor
