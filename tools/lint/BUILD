# The linters that .ci/run calls.
