"""Pattern files: one module for each format, and the steps that all of them share."""
