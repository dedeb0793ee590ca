#!/bin/sh
# Lets a Bazel test be a command line. Its paths are the test's, also under `bazel run`.
unset BUILD_WORKING_DIRECTORY
exec "$@"
