// intruder ACTION TARGET: tries one thing on a canary of the test's, and exits with 0 if it worked.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static void *nothing(void *unused) { return unused; }

int main(int argc, char **argv) {
  const char *target = argv[argc - 1];
  const int number = atoi(target);
#define ON(action) if (strcmp(argv[1], action) == 0)
  ON("read") return open(target, O_RDONLY) < 0;
  ON("list") return opendir(target) == NULL;
  ON("write") return write(open(target, O_WRONLY | O_CREAT, 0644), "x", 1) != 1;
  ON("empty") return open(target, O_RDONLY | O_TRUNC) < 0 && truncate(target, 0) < 0;
  ON("remove") return unlink(target) < 0;
  ON("steal") return rename(target, "loot") < 0 && link(target, "loot") < 0;
  ON("symlink") return symlink(target, "pointer") < 0 || open("pointer", O_RDONLY) < 0;
  ON("lock") return flock(creat(target, 0644), LOCK_EX) < 0 || lockf(3, F_TLOCK, 0) < 0;
  ON("pipe") return mkfifo(target, 0600) < 0 || open(target, O_RDWR) < 0;
  ON("chmod") return chmod(target, 0777) < 0;
  ON("signal") return kill(number, SIGCONT) < 0;
  ON("own") return fcntl(1, F_SETOWN, number) < 0;
  ON("trace") return ptrace(PTRACE_SEIZE, number, 0, 0) < 0;
  ON("limit") return prlimit(number, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) < 0;
  ON("tcp") {
    struct sockaddr_in address = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) < 0;
  }
  ON("socket") return socket(AF_UNIX, SOCK_DGRAM, 0) < 0 && socket(AF_INET, SOCK_DGRAM, 0) < 0;
  ON("thread") {
    pthread_t thread;
    return pthread_create(&thread, NULL, nothing, NULL) != 0 || pthread_join(thread, NULL) != 0;
  }
  ON("linger") {  // The child tries to leave the group, and lives for five seconds.
    const int child = fork();
    if (child == 0) return setsid(), setpgid(0, 0), sleep(5);
    usleep(50000);
    return printf("%d", child) < 0;
  }
  return 2;
}
