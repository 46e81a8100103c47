# The rules that the schemes share. A scheme's Makefile sets, before it includes this:
#
#   PROGRAMS   names such as saber-ntt-m55, whose last part is the core
#   TEST       the C files of the program that tests one
#   sources    a function from the parts of a name to the scheme's C files
#   options    the same, to the compiler's options
#   CHECKED    the arguments of `beatwise check`: functions, and words about their secrets
#   compare    a command that judges what the test of $* has printed to $<

COMMON := $(dir $(lastword $(MAKEFILE_LIST)))
BUILD ?= build
KERNELS ?= build/kernels
BEATWISE ?= beatwise
CC = arm-none-eabi-gcc
CFLAGS = -O2 -std=c11 -Wall -Wextra -Werror -ffreestanding -ffunction-sections -fdata-sections

m55.flags = -mcpu=cortex-m55 -mfloat-abi=hard
m55.board = mps3-an547
m4.flags = -mcpu=cortex-m4 -mfloat-abi=hard
m4.board = mps2-an386
m3.flags = -mcpu=cortex-m3
m3.board = mps2-an385

parts = $(subst -, ,$*)
core = $(lastword $(parts))
compile = $(CC) $($(core).flags) $(CFLAGS) $(call options,$(parts)) \
    -I. -I$(COMMON) -I$(KERNELS)/$(core) -nostdlib
link = $(compile) -T $(COMMON)board.ld $(COMMON)board.c
FILES = $(BUILD)/compiler Makefile $(wildcard *.[ch] $(COMMON)*)

.PHONY: test check clean always
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:

test: $(PROGRAMS:%=%.test)
check: $(PROGRAMS:%=%.check)
clean:
	rm -rf build beatwise.lock

%.test: $(BUILD)/%.txt
	@$(compare)
	@echo "$*: passed"

%.check: $(BUILD)/%.elf
	$(BEATWISE) check $< --cpu cortex-$(core) $(CHECKED)

$(BUILD)/%.txt: $(BUILD)/%.elf
	qemu-system-arm -M $($(core).board) -display none -monitor none -serial none -nic none \
	    -chardev file,id=out,path=$@ -semihosting-config enable=on,target=native,chardev=out \
	    -kernel $< || { tail -n 1 $@; exit 1; }

# For `beatwise run`: every function of the scheme, with random bytes that cost little.
$(BUILD)/%.timed.elf: $(BUILD)/%.o $(BUILD)/kernels-$$(core).a
	$(link) $(COMMON)timed.c $^ -o $@

$(BUILD)/%.elf: $(BUILD)/%.o $(BUILD)/kernels-$$(core).a
	$(link) -Wl,--gc-sections $(TEST) $^ -o $@

$(BUILD)/%.o: $(FILES) $(KERNELS)/$$(core)/kernels.h
	$(compile) -r $(call sources,$(parts)) $(COMMON)bytes.c $(COMMON)wipe.S -o $@

# Changes with the compiler or its flags, so that no test or proof is of an older build.
$(BUILD)/compiler: always
	@mkdir -p $(@D)
	@{ $(CC) --version; echo $(CFLAGS); } > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(BUILD)/kernels-%.a: $(KERNELS)/%/kernels.h $(BUILD)/compiler
	rm -rf $@ $(basename $@) && mkdir -p $(basename $@)
	for file in $(KERNELS)/$*/*.[sc]; do \
	    $(CC) $($*.flags) $(CFLAGS) -c "$$file" -o "$(basename $@)/$${file##*/}.o" || exit; done
	arm-none-eabi-ar rcs $@ $(basename $@)/*.o

# One run makes the kernels of every core. It leaves a header alone if that has not changed.
build/%/m55/kernels.h build/%/m4/kernels.h build/%/m3/kernels.h: beatwise.toml
	$(BEATWISE) build
	@touch build/kernels/*/kernels.h
