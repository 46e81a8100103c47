/* All three of QEMU's boards have at least this much memory. */
MEMORY {
    code : ORIGIN = 0, LENGTH = 512K
    ram : ORIGIN = 0x20000000, LENGTH = 512K
}
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) } > code
    .rodata : { *(.rodata*) } > code
    .data : { *(.data* .bss*) } > ram /* QEMU loads it there */
    stack_top = ORIGIN(ram) + LENGTH(ram);
}
