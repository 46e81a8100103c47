# `make` builds every program, runs it on QEMU and compares it with NIST's known answer.
# `make sntrup761-m4.test` does that for one, and `make check` proves decapsulation constant time.

SIZES = 653 761 857 953 1013 1277
PROGRAMS = $(SIZES:%=sntrup%-m4) $(SIZES:%=ntrulpr%-m4)

streamlined = $(filter sntrup%,$1)
p = $(subst ntrulpr,,$(subst sntrup,,$(firstword $1)))
sources = kem.c encoding.c small.c sha512.c \
    $(if $(streamlined),sntrup.c invert.c,ntrulpr.c)
options = -DP=$(p) -DSTREAMLINED=$(if $(streamlined),1,0)

# NTRU LPRime expands its public seed by table look-ups. The seed follows the secret polynomial.
CHECKED = $(if $(call streamlined,$(parts)),,--contract 'public(r2+$(seed_offset))=u8[32]')
seed_offset = $(shell expr \( $(call p,$(parts)) + 3 \) / 4)

include ../common/kem.mk
