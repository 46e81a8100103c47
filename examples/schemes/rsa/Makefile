PROGRAMS = $(foreach core,m55 m3,$(foreach method,ntt fios,$(foreach bits,2048 4096,\
    rsa$(bits)-$(method)-$(core))))
TEST = test.c
CHECKED = --function rsa_prepare --function rsa_public --function rsa_private

# The exponentiations, from which the library makes its own rsa_* drivers too.
POWERS = ../../../kernels

sources = rsa.c
options = -I$(POWERS) -DBITS=$(patsubst rsa%,%,$(word 1,$1)) -DFIOS=$(if $(filter fios,$1),1,0)
# The test judges itself, and this is the last thing that it prints.
compare = tail -n 1 $< | grep -q '^verdict = passed$$'

include ../common/scheme.mk

$(PROGRAMS:%=$(BUILD)/%.o): $(wildcard $(POWERS)/rsa_*.h)
