#include "tools/grader/sandbox/refusals.h"

#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "tools/grader/sandbox/system_calls.h"

namespace parlor {
namespace {

// After these the kernel refuses by itself, or a program that tries for ever would take minutes to
// use up its processor time.
constexpr int kMostAnswers = 200;

// A message of one byte and one descriptor.
struct Parcel {
  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message = {.msg_iov = &data,
                    .msg_iovlen = 1,
                    .msg_control = control.data(),
                    .msg_controllen = control.size()};
};

std::string nameOfCall(int number) {
  const std::unique_ptr<char, decltype(&std::free)> name(
      seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
  return name ? std::string(name.get()) : cat("number ", number);
}

}  // namespace

Refusals::Refusals(std::shared_ptr<Strings> names) : names_(std::move(names)) {
  std::array<int, 2> ends{};
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a pair of sockets");
  childsEnd_ = Descriptor(ends[0]);
  parentsEnd_ = Descriptor(ends[1]);
}

bool Refusals::handOver(int notices) const {
  Parcel parcel;
  cmsghdr* const header = CMSG_FIRSTHDR(&parcel.message);
  header->cmsg_len = CMSG_LEN(sizeof notices);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), &notices, sizeof notices);
  return sendmsg(childsEnd_.get(), &parcel.message, 0) == 1;
}

int Refusals::descriptor() {
  if (!parentsEnd_.isOpen()) return notices_.get();
  Parcel parcel;
  if (recvmsg(parentsEnd_.get(), &parcel.message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) == 1) {
    int number = -1;
    if (const cmsghdr* header = CMSG_FIRSTHDR(&parcel.message))
      std::memcpy(&number, CMSG_DATA(header), sizeof number);
    notices_ = Descriptor(number);
  }
  childsEnd_ = Descriptor();
  parentsEnd_ = Descriptor();
  return notices_.get();
}

void Refusals::answer() {
  seccomp_notif notice = {};
  if (ioctl(notices_.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) < 0) return;  // Its caller has gone.
  const std::string name = nameOfCall(notice.data.nr);
  if (!contains(*names_, name)) names_->push_back(name);
  seccomp_notif_resp reply = {.id = notice.id, .error = isPretended(name) ? 0 : -ENOSYS};
  ioctl(notices_.get(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
  if (reply.error != 0 && ++count_ == kMostAnswers) notices_ = Descriptor();
}

}  // namespace parlor
