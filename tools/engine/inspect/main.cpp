// The inspect program. verdict.h describes its arguments and its output.
#include <exception>
#include <iostream>

#include "tools/engine/base/system.h"
#include "tools/engine/inspect/checks.h"
#include "tools/engine/inspect/tracing.h"

int main(int argc, char** argv) {
  using namespace parlor;
  try {
    const Inspection inspection = parseInspectArguments({argv + 1, argv + argc});
    const ParsedProgram program = readProgram(inspection);
    std::cout << (inspection.traces ? toBytes(trace(program))
                                    : formatVerdicts(judge(program, inspection.checks)));
    return 0;
  } catch (const UsageError& error) {
    std::cerr << error.what() << "\nUsage: inspect --entry=FILE [--starter=DIR] [--cache=DIR]"
              << " [--c-flag=FLAG]... [--cpp-flag=FLAG]... CHECK=NUMBER... [-- FILE...]\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "inspect: " << error.what() << "\n";
    return 1;
  }
}
