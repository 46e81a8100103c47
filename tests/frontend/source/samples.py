"""Files that GNU as accepts, one for each feature of the input language."""

from tests.frontend.source.support import HEAD

HEADERS = {
    "widths.inc": ".equ BITS_lo, 12\n.equ BITS_hi, 20\n",
    "body.inc": "t .req r5\n.macro twice x\nadd \\x, \\x, \\x\n.endm\neor t, t, r1\n.set n, 3\n",
    "params.h": "#ifndef PARAMS_H\n#define PARAMS_H\n#define Q 3329\n#define AT(i) (4*(i))\n"
    "#define acc r6\n#define MIX(a, b) eor a, a, b; add a, a, #1\n#endif\n",
    "code.h": "#define STEP 8\n.macro bump p\nadd \\p, \\p, #STEP\n.endm\n"
    "#if STEP\nbump r1\n#endif\n",
    "table.bin": "abcd",
}

_PORTABLE = {
    "comments.s": r"""
        /* notes: scheme://host/path
           add r0, r0, #99 */
# if the carry is set, define nothing
        add r0, r0, /* step */ #1 @ it's "one
        /* two
        lines */ eor r0, r0, r1 ; sub r2, r2, #';' // a /* that opens nothing
last:   # the end
        .ascii "a;b@c//d/*e\"é"
    """,
    "arguments.s": r"""
        .macro op kind, d:req, a=r7, n=1 + 2
        \kind\()s \d, \a, #\n
        .endm
        .macro each first rest:vararg
        op add \first
        .ifnb \rest
        each \rest
        .endif
        .endm
        .macro run text
        \text
        .endm
        op add r0 r1 2 * 3
        op sub, r2,, (1 + 4)
        op n=6, d=r3, kind=add
        each r1, r2, r3
        run "mul r8, r1, r2"
    """,
    "nested-definitions.s": r"""
        .macro maker name, amount
        .macro \name reg
        .if \amount == 0
        .exitm
        .endif
        add \reg, \reg, #\amount
        .endm
        sub r8, r8, #\amount
        .endm
        maker step, 4
        step r1
        .purgem step
        maker step, 0
        step r2
    """,
    "call-count.s": r"""
        .macro wait reg
.Lwait\@: subs \reg, \reg, #20
        bne .Lwait\@
        mov r8, #\@
        .endm
        .macro both
        wait r0
        wait r1
        .endm
        .macro number
        .word \@
        .endm
        both
        wait r2
        number
    """,
    "repeats.s": r"""
        .set pos, 0
        .rept 2
        .irp v, q0, q1, q2
        vstrw.32 \v, [r0, #pos]
        pos = pos + 16
        .endr
        .endr
        .irpc n, 123
        add r\n, r\n, #pos
        .endr
        .rept 0
        bad text
        .endr
        .word pos
    """,
    "conditionals.s": r"""
        .equ N, 3
        .if N < 2; mov r8, #1; .elseif N == 3; mov r8, #2; .else; mov r8, #3; .endif
        .ifdef M
        .if M
        .endif
        .else
        mov r8, #4
        .endif
        .ifc a,a
        mov r8, #5
        .endif
        .ifnes "a", "a"
        mov r8, #6
        .endif
        .ifge N - 4
        mov r8, #7
        .endif
here:   .ifb
        mov r8, #8
        .endif
    """,
    "aliases.s": r"""
        ptr .req r0
        hi .req r4
        again .req ptr
        vec .req q3
        table .req r2
        a1 .req r9
        .equ PTR, 8
        ldr hi, [PTR, #PTR]!
        cmp hi, again
        it hi
        addhi hi, hi, a1, lsl #2
        csel hi, hi, ptr, hi
        vmov.32 hi, vec[1]
        push {table, hi}
        adr.w table, pool
        .unreq ptr
        ptr .req r1
        ldm ptr!, {table-hi}
        .align 2
pool:   .word 1
    """,
    "labels.s": """
1:      nop
.Lrow:  movs r2, #4
1: 2:   subs r2, #20
        bne 1b
        beq 1f
        bne.w .Lrow
1:      ldr r0, =0x12345679
        .ltorg
    """,
    "includes.s": r"""
        .include "widths.inc"
        .include "body.inc"
        .macro scale v, which
        vshl.i32 \v, \v, #BITS_\which
        .endm
        scale q0, hi
        twice t
        .word n
        .incbin "table.bin", 1, 2
    """,
    "continued.S": r"""
        .macro sum a, \
                   b
        add \a, \a, \b
        .endm
        sum r0, \
            r1
    """,
    "preprocessor.S": r"""
#include "params.h"
#include "code.h"
#define LOCAL (Q + 1)
        movw acc, #LOCAL
        ldr r0, [r1, #AT(3)] /* a
        b */
        MIX(r0,
            acc)
        add r8, r8, \
            #STEP
#if defined(__ARM_FEATURE_MVE) && __ARM_ARCH >= 8
        vadd.i32 q0, q0, q1
#else
        text with an open (
#endif
        .rept 2
#ifdef FAST
        nop
#else
#define LATE 5
        bump r2
#endif
        .endr
        .word LATE, STEP
#undef Q
    """,
    "end.s": "mov r8, r9\n.end\nnot assembly\n",
}

_GNU_ONLY = {
    "letter-case.s": r"""
        .MACRO Twice x
        ADD \x, \x, \x
        .ENDM
        .func f
f:      TWICE R1
        twice r2
        .endfunc
    """,
    "alias-again.s": """
        t .req r1
        t .req r2
        aa .req r3
        Aa .req r4
        add t, aa, Aa
    """,
    "later-symbols.s": """
        .equ far, near + 4
        ldr r1, [r0, #near]
        ldrd r2, r3, [r0, #far]
        adds r1, r1, #SIZE
        ldr r2, =far
        .equ near, 16
        .data
table:  .short 1, 2, 3
        .asciz "a\\n"
        .equ SIZE, . - table
        .rept SIZE
        .byte 1
        .endr
    """,
}

PORTABLE = {name: HEAD + text for name, text in _PORTABLE.items()}
ALL = PORTABLE | {name: HEAD + text for name, text in _GNU_ONLY.items()}
