"""The version of the JSON that commands write."""

SCHEMA = 1
