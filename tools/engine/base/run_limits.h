#pragma once

namespace parlor {

// What one run of a program may use. Zero means no limit.
struct Limits {
  double cpuSeconds = 0;
  double idleSeconds = 0;  // Blocked, with no output, on something other than its input.
  long memoryMb = 0;
  long outputKb = 0;
  long diskMb = 0;
  long threads = 0;
  long stackMb = 8;
  long processes = 1;  // With more, the other limits are for all of them together.
};

inline constexpr int kMostOpenFiles = 64;

inline constexpr Limits kProgramLimits = {.cpuSeconds = 1,
                                          .idleSeconds = 1,
                                          .memoryMb = 256,
                                          .outputKb = 256,
                                          .diskMb = 16,
                                          .threads = 64};

}  // namespace parlor
