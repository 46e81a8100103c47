LAUNCHER ?= beatwise launch --
CC = $(LAUNCHER) arm-none-eabi-gcc
CORE = -mcpu=cortex-m55 -mfloat-abi=hard
CFLAGS = $(CORE) -ffreestanding -O2 -MMD
OBJECTS = $(addprefix build/,main.o board.o kernels/square.o kernels/scale.o kernels/mix.o)

build/firmware.elf: $(OBJECTS) board.ld
	$(CC) $(CORE) -nostdlib -T board.ld $(OBJECTS) -o $@

define compile
@mkdir -p $(@D)
$(CC) $(CFLAGS) -I$(<D) -c $< -o $@
endef

build/%.o: %.c
	$(compile)
build/%.o: %.S
	$(compile)
build/%.o: %.s
	$(compile)

.PHONY: test
test: build/firmware.elf
	qemu-system-arm -M mps3-an547 -display none -monitor none -serial none -nic none \
	    -semihosting-config enable=on,target=native -kernel $<

-include $(OBJECTS:.o=.d)
