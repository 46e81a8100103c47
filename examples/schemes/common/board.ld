/* All three of QEMU's boards have this memory. Code stays clear of low addresses, where
   `beatwise check` could not tell a small constant from a pointer. */
MEMORY {
    code : ORIGIN = 0x20000000, LENGTH = 256K
    ram : ORIGIN = 0x20040000, LENGTH = 256K
}
ENTRY(reset)
SECTIONS {
    .text : { *(.text*) } > code
    .rodata : { *(.rodata*) } > code
    .vectors : AT(0) { KEEP(*(.vectors)) } > code
    .data : AT(ADDR(.data)) { *(.data* .bss*) } > ram /* QEMU loads it there */
    stack_top = ORIGIN(ram) + LENGTH(ram);
}
