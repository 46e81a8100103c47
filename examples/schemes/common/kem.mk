# What the key encapsulation mechanisms share. Include it in place of scheme.mk.

TEST = $(COMMON)kem_test.c $(COMMON)nist_random.c
CHECKED += --function kem_decapsulate --alias none

# The first part of a program's name is its parameter set.
compare = grep -q "^$$(head -n 6 $< | sha256sum | cut -c -64) $(firstword $(parts))$$" \
    known-answers.txt || { echo "$*: $< does not start with the known answer"; exit 1; }

include $(dir $(lastword $(MAKEFILE_LIST)))scheme.mk
