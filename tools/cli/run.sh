#!/bin/sh
# Lets a Bazel test be a command line.
exec "$@"
