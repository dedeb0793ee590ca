#!/bin/sh
exec bash "$(dirname "$0")/tools/student/launch.sh" ARGUMENTS "$@"
