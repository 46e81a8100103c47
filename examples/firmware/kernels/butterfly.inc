.macro butterfly sum, difference, a, b
    vadd.i32 \sum, \a, \b
    vsub.i32 \difference, \a, \b
.endm
