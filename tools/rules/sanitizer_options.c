// Linked into students' programs. Every finding ends in an abort with a stack, so that it counts as
// a crash and has a line. Leaks are not graded, so they are not looked for.

const char* __asan_default_options(void) {
  return "detect_leaks=0:abort_on_error=1:handle_abort=1:print_legend=0:hard_rss_limit_mb=1024";
}

const char* __ubsan_default_options(void) { return "abort_on_error=1:print_stacktrace=1"; }
