"""Gives symbolic registers physical ones, with spills where there are too few."""
