"""The S-box of AES as a circuit, without its constant 0x63.

It began as that of Boyar and Peralta, "A new combinational logic minimization technique with
applications to cryptology". A local search then rewrote and ordered the gates for 14 registers,
so some values are computed twice where that is cheaper than a spill.
"""

from __future__ import annotations

import re

CONSTANT = 0x63
_MNEMONICS = {"^": "eor", "&": "and", "|": "orr", "&~": "bic"}
# From the bits x0 to x7, the lowest first, to the bits s0 to s7.
_CIRCUIT = """
    t0=x3^x1 t1=t0^x2 t2=x7^x4 t3=x4^x2 t4=t3^t2 t5=t0^t2 t6=t1^x5 t7=t1^x6 t8=t5^t6 t9=x7^x1
    t10=t9&t6 t11=t8|t3 t12=t9^t3 t13=t12|t5 t14=t7&t2 t15=t11^t1 t16=t15^t14 t17=t13^t16
    t18=t16^t10 t19=t7^x0 t20=t19^t6 t21=t5^x0 t22=t21^t20 t23=t4&t22 t24=t23^t15 t25=t20^x7
    t26=t25^t2 t27=t19|t25 t28=t26|x0 t29=t28^t24 t30=t24^t27 t31=t12^t26 t32=t31|t21 t33=t18^t30
    t34=t32^t29 t35=t20|x1 t36=x1^t34 t37=t35^t18 t38=t36&t33 t39=t32^t17 t40=t38|t37 t41=t33&t39
    t42=t36&~t41 t43=t40^t41 t44=t43&t37 t45=t38^t42 t46=t44&~t45 t47=t39&t37 t48=t42^t47
    t49=t48&~t45 t50=t49^t39 t51=t20^t19 t52=t50&t51 t53=t46^t33 t54=t48&t20 t55=t20^t21 t56=t43&t5
    t57=t21^t5 t58=t56^t52 t59=t58^t54 t60=t53&t21 t61=t59^t60 t62=t50^t43 t63=t50^t48 t64=t63&t19
    t65=t64^t58 t66=t57^t19 t67=t66^t55 t68=t67&t62 t69=t68^t59 t70=t69^t56 t71=t53^t43 t72=t71&t57
    t73=t69^t72 t74=t72^t65 t75=t71^t63 t76=t75&t66 t77=t76^t70 t78=t53&t31 t79=t71&t26 t80=t75^t62
    t81=t80&t55 t82=t81^t73 t83=t79^t78 t84=t80&t4 t85=t31^t26 t86=t85&t43 t87=t86^t78 t88=t62^t43
    t89=t62&t3 t90=t4^t3 t91=t90&t75 t92=t85^t3 t93=t89^t91 t94=t90^t26 t95=t92&t88 t96=t88^t63
    t97=t93^t77 t98=t93^t95 t99=t98^t74 t100=t94&t63 t101=t89^t84 t102=t98^t100 s7=t87^t97 s6=s7^t61
    s4=s6^t77 t103=t102^t82 t104=t77^t101 t105=t94^t92 t106=t96&t105 s5=t103^t104 s2=t103^t83
    s0=t106^t99 s1=s0^t82 s3=s4^t74
"""
GATES = tuple(
    (_MNEMONICS[operator], result, first, second)
    for result, first, operator, second in re.findall(r"(\w+)=(\w+)(\W+)(\w+)", _CIRCUIT)
)
