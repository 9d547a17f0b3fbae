"""One module for each command, with `register` to declare it and `execute` to run it."""
