"""The fixed files of the program that `run --harness` writes."""
