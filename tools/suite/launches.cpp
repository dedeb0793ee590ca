#include "tools/suite/launches.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "tools/engine/process/child.h"
#include "tools/engine/process/relay.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

using namespace std::chrono_literals;

constexpr int kNotBuilt = 127;  // As a shell says of a program that is not there.

ino_t inodeOf(int descriptor) {
  struct stat status = {};
  fstat(descriptor, &status);
  return status.st_ino;
}

// An interpreter might load such a file by itself.
bool couldSteerAScript(const fs::path& name) {
  static const Strings kEndings =
      splitWords(".py .pyc .pth .so .pm .pl .sh .bash .rb .ini .cfg .toml");
  return contains(kEndings, name.extension().string()) || contains('/' + name.string(), "/.");
}

// Runs a program on the launcher's streams, until it has ended or the launcher has.
Outcome runFor(const Descriptor& launcher, const Command& command,
               std::array<Descriptor, 3>& streams, std::atomic<bool>& isBusy, std::string& input) {
  std::optional<InputTap> tap(streams[0].get());
  Pipe output;
  Pipe errors;
  // A terminal is handed over as it is, so that the program behaves as on one.
  const int out = isatty(streams[1].get()) != 0 ? streams[1].get() : output.writer.get();
  const bool isJoined = inodeOf(streams[1].get()) == inodeOf(streams[2].get());
  Child child(command, {tap->descriptor(), out, isJoined ? out : errors.writer.get(),
                        std::move(output.reader), std::move(errors.reader)});
  std::array<size_t, 2> sent = {};
  for (bool isDone = false; !isDone;) {
    if (tap) {
      tap->advance();
      child.advance(1ms);
      isBusy = true;
    }
    if (tap && child.ended()) {
      tap->advance();
      input = tap->copy();
      tap.reset();
      streams[0] = Descriptor();
    }
    isDone = passOn(child.outcome().output, sent[0], streams[1].get());
    isDone &= passOn(child.outcome().errors, sent[1], streams[2].get()) && child.ended();
    pollfd news = {launcher.get(), POLLIN, 0};
    if (isDone || poll(&news, 1, child.ended() ? 1 : 0) <= 0) continue;
    char signal = 0;
    if (recv(launcher.get(), &signal, 1, 0) <= 0) break;
    if (!child.ended()) kill(child.pid(), signal);
  }
  return child.ended() ? child.outcome() : Outcome{.kind = Outcome::Kind::kStuck};
}

}  // namespace

// See runtime/launcher.c.
struct Launches::Request {
  fs::path folder;
  std::string program;
  Strings arguments;
  Strings environment;
  std::array<Descriptor, 3> streams;

  bool receive(const Descriptor& launcher) {
    std::string text(1 << 18, '\0');
    iovec data = {text.data(), text.size()};
    std::array<int, 3> numbers{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof numbers)> control{};
    msghdr message = {.msg_iov = &data,
                      .msg_iovlen = 1,
                      .msg_control = control.data(),
                      .msg_controllen = control.size()};
    const long size = recvmsg(launcher.get(), &message, MSG_CMSG_CLOEXEC);
    if (size <= 0) return false;
    if ((message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0)
      throw std::runtime_error("a script's call is too large");
    std::memcpy(numbers.data(), CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof numbers);
    for (size_t i = 0; i < streams.size(); ++i) streams[i] = Descriptor(numbers[i]);
    const Strings words = split(text.substr(0, size - 1), '\0');
    const auto variables = words.begin() + 2 + parseInteger(words.at(1)).value();
    folder = words[0];
    program = words[2];
    arguments = {words.begin() + 3, variables};
    environment = {variables, words.end()};
    return true;
  }
};

Launches::Launches(const Driver& driver, const Command& script, int scriptsOutput,
                   std::map<std::string, const Program*> programs)
    : driver_(driver),
      script_(script),
      scriptsOutput_(inodeOf(scriptsOutput)),
      programs_(std::move(programs)),
      own_(session().job.scratch, "launcher-"),
      socket_(check(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0), "make a socket")) {
  Compiler& compiler = session().compiler;
  const Object launcher =
      compiler.link({&compiler.compileRuntime("launcher.c")}, {}, Instrument::kNone);
  if (launcher.failed())
    throw std::runtime_error("the launcher does not link: " + launcher.messages);
  fs::copy_file(compiler.folder() / launcher.file, own_.path() / "launcher");
  const std::string place = cat('\'', replaceAll(own_.path().string(), "'", "'\\''"), '\'');
  for (const auto& [name, program] : programs_) {
    writeFile(script.folder / name,
              cat("#!/bin/sh\nexec ", place, "/launcher ", place, " '", name, "' \"$@\"\n"));
    fs::permissions(script.folder / name, fs::perms::owner_all);
  }
  const Descriptor folder(open(own_.path().c_str(), O_PATH));
  sockaddr_un address = {AF_UNIX};
  cat("/proc/self/fd/", folder.get(), "/socket")
      .copy(address.sun_path, sizeof address.sun_path - 1);
  check(bind(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
        "name a socket");
  check(listen(socket_.get(), SOMAXCONN), "listen on a socket");
}

void Launches::acceptNew() {
  for (int number = 0; (number = accept(socket_.get(), nullptr, nullptr)) >= 0;) {
    servers_.emplace_back([this, number, &launch = launches_.emplace_back()] {
      const Descriptor launcher(number);
      try {
        serve(launcher, launch);
      } catch (...) {
        const std::lock_guard lock(sharing_);
        trouble_ = std::current_exception();
      }
    });
  }
}

std::vector<Launches::Launch> Launches::finish() {
  servers_.clear();
  if (trouble_) std::rethrow_exception(trouble_);
  std::vector<Launch> done;
  for (std::optional<Launch>& launch : launches_) {
    if (launch) done.push_back(std::move(*launch));
  }
  return done;
}

bool Launches::isScripts(const std::string& name) const {
  return name == driver_.file || name == driver_.report || programs_.contains(name);
}

RunOptions Launches::optionsFor(const Request& request) const {
  RunOptions options = declaredOptions();
  const fs::path top = fs::canonical(script_.folder);
  fs::path here = request.folder.lexically_relative(top);
  if (here.string().starts_with("..")) here = ".";
  options.environment = {"PARLOR_START_IN=" + here.string()};
  for (const std::string& variable : request.environment) {
    static const Strings kShells = splitWords("PWD OLDPWD SHLVL _ PATH");
    if (!contains(*script_.environment, variable) && !contains(kShells, split(variable, '=')[0]))
      options.environment.push_back(variable);
  }
  std::set<fs::path> named;
  for (const std::string& argument : request.arguments) {
    const std::string up = fs::path(".").lexically_relative(here) / "";
    options.arguments.push_back(replaceAll(argument, top.string() + '/', here == "." ? "" : up));
    const std::string& path = options.arguments.back();
    named.insert((here / path.substr(path.find('=') + 1)).lexically_normal());
  }
  for (const auto& entry : fs::recursive_directory_iterator(top)) {
    const std::string name = entry.path().lexically_relative(top);
    // A file of `with` is handed over by naming it.
    const bool isSecret =
        isScripts(name) || (driver_.files.contains(name) && !named.contains(name));
    if (isSecret || entry.is_symlink() || contains(name, "__pycache__")) continue;
    if (entry.is_directory()) options.files[name + '/'];
    try {
      if (entry.is_regular_file()) options.files[name] = readFile(entry);
    } catch (const std::system_error&) {  // The script has just removed it.
    }
  }
  return options;
}

void Launches::copyBack(const Launch& launch, const Files& left) {
  const RunOptions& options = launch.run.options;
  const std::string given = join(options.arguments, "\n") + launch.run.input;
  const auto mayChange = [&](const std::string& name) {
    if (isScripts(name)) return false;
    const bool isNew = !fs::exists(fs::symlink_status(script_.folder / name));
    if (isNew && !couldSteerAScript(name)) return true;
    if (session().job.prepare) changed_.push_back(name);
    // One with a name of chance can only be known by being handed over.
    const bool isHandedOver = !isNew && contains(given, fs::path(name).filename().string()) &&
                              !driver_.files.contains(name) &&
                              !session().job.exercise.data.contains(name);
    return session().job.prepare || isHandedOver || contains(driver_.changedFiles, name);
  };
  const Files& data = session().job.exercise.data;
  for (const auto& [name, bytes] : left) {
    const bool isAsGiven =
        options.files.contains(name) ? options.files.at(name) == bytes : data.contains(name);
    try {
      if (!isAsGiven && mayChange(name)) writeFile(script_.folder / name, bytes);
    } catch (const std::system_error& error) {  // A file may have the name of a folder.
      if (error.code() == std::errc::no_space_on_device) throw;
    }
  }
  for (const auto& [name, bytes] : options.files) {
    if (!name.ends_with('/') && !left.contains(name) && mayChange(name))
      fs::remove(script_.folder / name);
  }
}

void Launches::serve(const Descriptor& launcher, std::optional<Launch>& launch) {
  Request request;
  if (!request.receive(launcher)) return;
  int ending = kNotBuilt;
  if (const Program* const program = programs_.at(request.program)) {
    // On the script's own output, a program could report for it.
    for (Descriptor& stream : request.streams) {
      if (inodeOf(stream.get()) == scriptsOutput_) stream = Descriptor(open("/dev/null", O_WRONLY));
    }
    std::unique_lock lock(sharing_);
    RecordedRun run = {program->build, session().test.conditions, optionsFor(request)};
    run.conditions.limits.idleSeconds = 5;  // The script may be slow to give it input.
    const Command command = commandToRun(run);
    lock.unlock();
    const Outcome outcome = runFor(launcher, command, request.streams, isBusy_, run.input);
    lock.lock();
    launch = {run, outcome};
    if (outcome.kind != Outcome::Kind::kDisk) copyBack(*launch, filesLeft(command, outcome));
    ending = outcome.kind == Outcome::Kind::kCrashed ? -outcome.status : -SIGKILL;
    if (outcome.kind == Outcome::Kind::kExited) ending = outcome.status;
  }
  for (Descriptor& stream : request.streams) stream = Descriptor();
  send(launcher.get(), &ending, sizeof ending, MSG_NOSIGNAL);
}

}  // namespace parlor
