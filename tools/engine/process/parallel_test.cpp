#include "tools/engine/process/parallel.h"

#include <gtest/gtest.h>
#include <sched.h>
#include <sys/mount.h>

#include <cstdlib>

#include "tools/engine/base/files.h"

namespace parlor {
namespace {

TEST(Cores, AreNoMoreThanSlurmGave) {
  unsetenv("SLURM_CPUS_PER_TASK");
  unsetenv("SLURM_CPUS_ON_NODE");
  const int all = availableCores();
  for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
    for (const auto& [value, cores] :
         std::map<std::string, int>{{"1", 1}, {"99999", all}, {"0", all}, {"many", all}}) {
      setenv(name, value.c_str(), 1);
      EXPECT_EQ(availableCores(), cores) << name << '=' << value;
    }
    unsetenv(name);
  }
}

TEST(Cores, AreNoMoreThanTheQuotaRoundedUp) {
  // Only this process sees the made-up files.
  if (unshare(CLONE_NEWNS) < 0 || mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) < 0 ||
      mount("none", "/sys/fs/cgroup", "tmpfs", 0, nullptr) < 0) {
    GTEST_SKIP() << "It takes root to lay a folder over /sys/fs/cgroup.";
  }
  const int all = availableCores();
  const auto coresWith = [](const Files& files) {
    writeFolder("/sys/fs/cgroup", files);
    return availableCores();
  };
  EXPECT_EQ(coresWith({{"cpu.max", "50000 100000\n"}}), 1);
  EXPECT_EQ(coresWith({{"cpu.max", "150000 100000\n"}}), std::min(all, 2));
  EXPECT_EQ(coresWith({{"cpu.max", "max 100000\n"}}), all);
  EXPECT_EQ(coresWith({{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "1000\n"}}),
            all);
  EXPECT_EQ(coresWith({{"cpu/cpu.cfs_quota_us", "1000\n"}}), 1);
}

}  // namespace
}  // namespace parlor
