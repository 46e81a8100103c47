# Saber: `make` tests all nine programs on QEMU, and `make check` proves them constant time.

SETS = lightsaber saber firesaber
PROGRAMS = $(foreach method,ntt-m55 toom-m55 toom-m4,$(SETS:%=%-$(method)))

lightsaber.rank = 2
saber.rank = 3
firesaber.rank = 4

method = $(word 2,$1)_$(word 3,$1)
sources = kem.c cpa.c vector.c sha3.c $(method).c
options = -DRANK=$($(firstword $1).rank) -DMETHOD='"$(method).h"'

include ../common/kem.mk
