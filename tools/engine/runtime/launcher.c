// launcher FOLDER PROGRAM [ARGUMENT...]: stands in for a student's program in the course's script.
//
// It sends the suite, which listens on FOLDER/socket, its three streams and one message of texts
// that each end in a zero byte: its folder, how many words follow, the program and its arguments,
// and then its environment. After that it passes on each signal, as a byte. It ends as the answer
// says: with that status, or by the signal of a negative one.
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { kStreams = 3, kCannotRun = 126 };

static int suite;

static void passOn(int number) {
  const char byte = (char)number;
  send(suite, &byte, 1, MSG_NOSIGNAL);
}

static int sendRequest(const char* folder, int count, char** words) {
  struct iovec text = {NULL, 0};
  FILE* writer = open_memstream((char**)&text.iov_base, &text.iov_len);
  fprintf(writer, "%s%c%d%c", folder, 0, count, 0);
  for (char** word = words; *word != NULL; ++word) fprintf(writer, "%s%c", *word, 0);
  for (char** variable = environ; *variable != NULL; ++variable)
    fprintf(writer, "%s%c", *variable, 0);
  fclose(writer);

  const int streams[kStreams] = {0, 1, 2};
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof streams)] = {0};
  struct msghdr message = {
      .msg_iov = &text, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  struct cmsghdr* header = CMSG_FIRSTHDR(&message);
  header->cmsg_len = CMSG_LEN(sizeof streams);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  memcpy(CMSG_DATA(header), streams, sizeof streams);
  return sendmsg(suite, &message, 0) > 0;
}

int main(int argc, char** argv) {
  const char* folder = getcwd(NULL, 0);
  // From within its folder, since the path of a socket must be short.
  const struct sockaddr_un address = {AF_UNIX, "socket"};
  suite = socket(AF_UNIX, SOCK_SEQPACKET, 0);
  if (argc < 3 || folder == NULL || chdir(argv[1]) < 0 ||
      connect(suite, (const struct sockaddr*)&address, sizeof address) < 0 ||
      !sendRequest(folder, argc - 2, argv + 2)) {
    perror("could not start the student's program");
    return kCannotRun;
  }
  const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGUSR1, SIGUSR2};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i) signal(signals[i], passOn);
  close(STDIN_FILENO);  // Whoever writes to it is to notice when the program has ended.

  int ending = kCannotRun;
  while (recv(suite, &ending, sizeof ending, 0) < 0 && errno == EINTR) {
  }
  if (ending >= 0) return ending;
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  signal(-ending, SIG_DFL);
  raise(-ending);
  return 128 - ending;
}
