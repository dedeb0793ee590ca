#!/bin/sh
# Starts the Parlor that lies beside this script, on its own libraries if it came with them.
PARLOR_HOME=$(dirname "$(dirname "$(readlink -f "$0")")")/share/parlor
export PARLOR_HOME
set -- "$PARLOR_HOME/tools/cli/parlor" "$@"
if [ -d "$PARLOR_HOME/libraries" ]; then
  exec "$PARLOR_HOME/libraries/ld.so" --library-path "$PARLOR_HOME/libraries" "$@"
fi
exec "$@"
