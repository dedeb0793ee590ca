#!/bin/sh
# Starts the Parlor that lies beside this script, on its own libraries if it came with them.
share=$(dirname "$(dirname "$(readlink -f "$0")")")/share
PARLOR_HOME=$share/parlor
# An install was killed just as it had put the earlier one aside.
if [ ! -d "$PARLOR_HOME" ] && [ -d "$share/.parlor-install/earlier" ]; then
  PARLOR_HOME=$share/.parlor-install/earlier
fi
for folder in "$share" "$PARLOR_HOME" "$PARLOR_HOME/tests"; do
  if [ -d "$folder" ] && [ ! -x "$folder" ]; then
    echo "parlor: $folder is closed to you, since it holds solutions and hidden tests." \
      "Install your own copy, or ask its owner to use: parlor install --shared PREFIX" >&2
    exit 2
  fi
done
export PARLOR_HOME
set -- "$PARLOR_HOME/tools/cli/parlor" "$@"
if [ -d "$PARLOR_HOME/libraries" ]; then
  exec "$PARLOR_HOME/libraries/ld.so" --library-path "$PARLOR_HOME/libraries" "$@"
fi
exec "$@"
