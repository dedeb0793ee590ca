#!/bin/sh
exec sh "$(dirname "$0")/.parlor/run.sh" "$(basename "$0")" "$@"
