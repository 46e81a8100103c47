import pytest

from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.model import Alias
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.isa_models.thumb.registers import REGISTERS
from beatwise.isa_models.thumb.target import AAPCS
from beatwise.support.errors import InputError

FUNCTION = ".global f\nf: ldr r0, =table\nbx lr"
PRESERVED = AAPCS.callee_saved | AAPCS.lasting_status
EVERYTHING = set(REGISTERS.units)


@pytest.fixture
def contracts(load):
    return lambda code, **options: contracts_for(*load(code), ContractOptions(**options))


@pytest.mark.parametrize(
    ("code", "options", "live"),
    [
        (FUNCTION, {}, PRESERVED | AAPCS.arguments),
        (FUNCTION, {"returns": "void"}, PRESERVED),
        (FUNCTION, {"returns": "r0-r1, d0"}, PRESERVED | {"r0", "r1", "s0", "s1"}),
        (FUNCTION, {"returns": "void", "live_out": "r0", "scratch": "r4"}, PRESERVED),
        ("f: bx lr", {}, EVERYTHING),
        ("f: bx lr", {"returns": "r0"}, PRESERVED | {"r0"}),
        ("f: adds r0, #1", {"returns": "void"}, EVERYTHING),
        ("f: adds r0, #1", {"live_out": "r0,flags"}, {"r0", "sp", "N", "Z", "C", "V"}),
        ("f: adds r0, #1", {"scratch": "ip,q0"}, EVERYTHING - {"r12", "s0", "s1", "s2", "s3"}),
        (".global f\nf: adds r0, #1", {"returns": "void"}, EVERYTHING),
        (".global f\nf: bx r3", {"returns": "void"}, EVERYTHING),
        (".global f\nf: bl abort\nnop", {"returns": "void"}, PRESERVED),
    ],
)
def test_what_is_live_at_the_end(contracts, code, options, live):
    assert contracts(code, **options)["f"].live_out == live


def test_options_do_not_pass_to_a_callee(contracts):
    found = contracts(".global f, g\nf: b g\ng: bx lr", alias="none", assume=("r0>1",))
    assert (found["f"].alias, found["f"].standard_call) == (Alias.NONE, True)
    assert (found["g"].alias, found["g"].standard_call) == (Alias.ANY, False)
    assert [len(found[name].assumptions) for name in "fg"] == [1, 0]


def test_a_comment_overrides_the_options_for_its_function_alone(contracts):
    found = contracts(
        "// beatwise: alias=inplace assume='r3 == 1'\n.global f, g, h\nf: bx lr\n"
        "g: bx lr // beatwise: keep\nh: nop\n// beatwise: returns=r0, r1 memory=device\nbx lr",
        alias="none",
        assume=("r3>=2",),
    )
    assert [found[name].alias for name in "fgh"] == ["inplace", "none", "none"]
    assert [found[name].keep for name in "fgh"] == [False, True, False]
    assert [found[name].memory for name in "fgh"] == ["ram", "ram", "device"]
    assert [fact.text for fact in found["f"].assumptions] == ["r3==1"]
    assert found["h"].live_out == PRESERVED | {"r0", "r1"}
    assert found["f"].origin.line == 2


def test_the_remaining_words(contracts):
    contract = contracts(
        "// beatwise: alias=none alias(r0, sp+4)=any alias(r1,table)=inplace size(a1)=0x40\n"
        "// beatwise: align(r1)=8 reserve=r9 max-stack=16 spill=fp scrub=yes assume=s32(r2)>-4\n"
        + FUNCTION
    )["f"]
    assert contract.declared_alias("sp+4", "r0") is Alias.ANY
    assert contract.declared_alias("r1", "&table") is Alias.INPLACE
    assert contract.declared_alias("r0", "r1") is Alias.NONE
    assert (contract.sizes, contract.reserved, contract.max_stack) == ((("r0", 64),), {"r9"}, 16)
    assert contract.spill_to_fp
    assert contract.scrub
    facts = [(f.register, f.signed, f.modulus, f.relation, f.bound) for f in contract.assumptions]
    assert facts == [("r1", False, 8, "==", 0), ("r2", True, None, ">", -4)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("alais=none", "did you mean 'alias'"),
        ("alias=in-place", "did you mean 'inplace'"),
        ("returns", "needs a value"),
        ("returns=viod", "did you mean 'void'"),
        ("returns=r3-r0", "rising range"),
        ("reserve=r<x>", "not a register"),
        ("scratch=sp", "sp cannot be scratch"),
        ("max-stack=-8", "not a number of bytes"),
        ("size=8", r"size\(r0\)"),
        ("alias(r0)=none", "two different buffers"),
        ("size(tabel)=8", "did you mean 'table'"),
        ("size(f)=8", "defined in this file"),
        ("align(r0)=6", "power of two"),
        ("assume=r3=2", "did you mean 'r3==2'"),
        ("assume=r3>-1", "s32"),
        ("assume=r3%0==0", "positive modulus"),
        ("assume=q0>1", "32-bit register"),
        ("assume=r3>=2 assume=r3<2", "no input meets"),
        ("assume=r0<r1,r1<r0", "no input meets"),
        ("align(r0)=8 assume=r0%4==2", "no input meets"),
        ("assume=s32(r0)<0,r0<100", "no input meets"),
        ("=none", "cannot read"),
    ],
)
def test_a_bad_comment_is_refused_at_its_line(contracts, words, message):
    with pytest.raises(InputError, match=message) as caught:
        contracts(f"// beatwise: {words}\n{FUNCTION}")
    assert caught.value.origin.line == 2


def test_a_contract_needs_a_function(contracts):
    with pytest.raises(InputError, match="no function follows"):
        contracts(f"{FUNCTION}\n// beatwise: keep")


def test_a_bad_option_is_named(contracts):
    with pytest.raises(InputError, match="--live-out: 'r16' is not a register"):
        contracts(FUNCTION, live_out="r16")
