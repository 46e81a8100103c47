"""The contracts that the launcher takes from GCC and clang, and from comments in C."""

from pathlib import Path

import pytest

from beatwise.cli.building import launch
from beatwise.cli.launcher import compiled
from beatwise.cli.launcher.arguments import calls_in
from beatwise.cli.launcher.compiling import compile_to_assembly
from beatwise.cli.launcher.job import Job, Outcome, Settings
from beatwise.frontend.compiled.declarations import source_name
from beatwise.frontend.contract.model import Alias

HEAD = "#include <arm_mve.h>\n"


@pytest.fixture
def contracts(monkeypatch):
    """Those that the search would start from, or else the error."""

    def read(compiler, text, *flags, name="k.c"):
        found = {}
        Path(name).write_text(HEAD + text)
        (call,) = calls_in([*compiler, "-O2", "-ffreestanding", *flags, "-c", name])
        done, made = compile_to_assembly(call)
        assert made, done.stderr.decode()
        monkeypatch.setattr(
            compiled, "scheduled", lambda loaded, *_: found.update(loaded.contracts) or Outcome()
        )
        options = launch.make_context("launch", ["--no-cache", "cc"]).params
        job = Job(call, Settings(options, (), strict=True, server=False), made)
        return compiled.schedule_compiled(job, None).error or found

    return read


def results(contract):
    return contract.live_out & contract.abi.arguments


def disjoint(contract):
    return {frozenset(pair) for *pair, alias in contract.pair_aliases if alias is Alias.NONE}


def test_results(compiler, contracts):
    found = contracts(
        compiler,
        """int outside(int);
        void none(int *p) { *p = 1; }
        char *word(char *p) { return p + 1; }
        long long pair(int x) { return x; }
        double real(double x) { return x + 1; }
        int32x4_t vector(int32x4_t x) { return vaddq_s32(x, x); }
        struct Floats { float a, b, c; } floats(float x) { return (struct Floats){x, x, x}; }
        static __attribute__((noinline)) int inner(int x) { return 3 * x; }
        int tail(int x) { return inner(x + 1); }
        __attribute__((naked)) void naked(void) { __asm__("bx lr"); }""",
    )
    least = {"word": "r0", "tail": "r0", "pair": "r0 r1", "real": "s0 s1", "floats": "s0 s1 s2"}
    for name, units in (least | {"vector": "s0 s1 s2 s3", "naked": "r0 r3 s15"}).items():
        assert results(found[name]) >= set(units.split()), name
    assert (results(found["none"]), results(found["word"])) == (set(), {"r0"})


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], {"r0", "r1", "sp+4"}),
        (["-mfloat-abi=softfp"], {"r0", "r2", "sp+12"}),
    ],
)
def test_restrict_pairs(compiler, contracts, flags, expected):
    found = contracts(
        compiler,
        """void f(int *restrict a, float x, const int *restrict const b, long long y, int *c,
               int *restrict d) { *a = *b + x + y; *d = *c; *c = *a + 1; }
        void inner(int *restrict *p, int *restrict *q) { **p = **q; }
        __attribute__((noinline)) void called(int *restrict a, int *restrict b) { *a = *b; }
        int caller(int *p) { called(p, p + 1); return *p; }""",
        *flags,
    )
    pairs = disjoint(found["f"])
    assert (len(pairs), set().union(*pairs)) == (3, expected)
    assert disjoint(found["inner"]) == disjoint(found["called"]) == set()


def test_stack_arguments_behind_a_split_structure_are_not_guessed(compiler, contracts):
    text = """struct S { int a[6]; };
    void f(int *restrict a, struct S s, int *restrict b, int i) { *a = s.a[i]; *b = *a + i; }"""
    assert disjoint(contracts(compiler, text)["f"]) <= {frozenset(["r0", "sp+12"])}


def test_memory_is_ram_only_where_nothing_is_ordered(compiler, contracts):
    found = contracts(
        compiler,
        """typedef volatile struct { int a, b[40]; } Device;
        static inline int read(volatile int *p) { return *p; }
        void ram(int *p) { int own[3] = {p[1], p[2], p[3]}; *p = own[*p]; }
        int inlined(int *p) { return read(p); }
        void field(Device *d) { d->a = 1; }
        void copied(Device *d, Device *e) { *d = *e; }
        int atomic(int *p) { return __atomic_load_n(p, __ATOMIC_RELAXED); }
        void added(int *p) { __atomic_fetch_add(p, 1, __ATOMIC_RELAXED); }
        void fence(int *p) { *p = 1; __atomic_signal_fence(__ATOMIC_SEQ_CST); p[1] = 2; }
        void barrier(int *p) { *p = 1; __asm__("" ::: "memory"); p[1] = 2; }
        static __attribute__((noinline)) void private(volatile int *p) { *p = 1; }
        void calls(int *p) { private(p); *p = 2; }
        void vectors(volatile int32x4_t *p) { p[0] = p[1]; }
        void delay(void) { for (volatile int i = 0; i < 99; i++); }""",
    )
    orders = {name: str(contract.memory) for name, contract in found.items()}
    assert [name for name in orders if orders[name] == "ram"] == ["ram", "calls"]
    assert [name for name in orders if orders[name] == "device"] == ["vectors"]
    assert [name for name in found if found[name].keep] == ["delay"]


def test_the_platforms_register_is_borrowed_only_if_the_compiler_may_use_it(gcc, clang, contracts):
    text = "int f(int *p) { return *p; }\n"
    for compiler, flag in (
        (gcc, "-ffixed-9"),
        (gcc, "-msingle-pic-base"),
        (clang, "-ffixed-r9"),
        (clang, "-frwpi"),
    ):
        assert contracts(compiler, text)["f"].borrowable == {"r9"}
        assert contracts(compiler, text, flag)["f"].borrowable == set()
    variables = 'register int *a __asm__("r9"); register int *b __asm__("r7");\n'
    own = contracts(gcc, f"{variables}// beatwise: reserve=r4\n{text}")["f"]
    assert (own.borrowable, own.reserved) == (set(), {"r4", "r7", "r9"})


def test_another_calling_convention_is_left_alone(clang, contracts):
    text = """__attribute__((swiftcall)) void g(void);
    int f(int x) { g(); return x; }"""
    found = contracts(clang, text, "-Wno-error")
    assert found["f"].keep


def test_a_comment_belongs_to_its_function_alone(compiler, contracts):
    found = contracts(
        compiler,
        """#define DEFINE(name) void name(int *p, int n) { *p = n + __LINE__; }
        #if 0
        // beatwise: assume=n>=1
        DEFINE(off)
        #endif
        DEFINE(a)
        /* Text.
         * beatwise: assume=n>=2 */
        __attribute__((aligned(8))) DEFINE(b)
        void c(int *p, int n); // beatwise: assume=n>=3
        const char *text = "// beatwise: assume=n>=4 {";
        DEFINE(d) DEFINE(c)
        void e(int *p, int n) {  // beatwise: assume=n>=5
            *p = n; }""",
    )
    facts = {name: [fact.text for fact in own.assumptions] for name, own in found.items()}
    assert facts == {"a": [], "b": ["r1>=2"], "c": ["r1>=3"], "d": [], "e": ["r1>=5"]}


def test_caution_follows_a_function_that_is_inlined_and_a_promise_does_not(compiler, contracts):
    found = contracts(
        compiler,
        """// beatwise: keep alias=none
        static inline void timed(int *p, int *q) { *p = *q; }
        static inline void middle(int *p) { timed(p, p + 1); }
        void outer(int *p) { middle(p); }
        // beatwise: keep
        __attribute__((noinline)) void apart(int *p) { *p = 2; }
        void other(int *p) { apart(p); p[1] = 1; }""",
    )
    assert {name for name in found if found[name].keep} == {"outer", "apart"}
    assert found["outer"].alias is Alias.ANY


def test_a_promise_does_not_pass_to_a_twin_that_shares_the_code(compiler, contracts):
    text = """// beatwise: alias=none
    void f(int *p, int *q) { *p = *q; }
    void g(int *p, int *q) __attribute__((alias("f")));"""
    assert {own.alias for own in contracts(compiler, text).values()} == {Alias.ANY}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("// beatwise: keep\nint x;\n", "k.cpp:2: error: this contract stands at no function"),
        (
            "void f(int *p) {\n*p = 1;\n// beatwise: keep\n}",
            "k.cpp:4: error: a contract must stand",
        ),
        ("void f(int *) {}\n// beatwise: alias=none\nvoid f(char *) {}", "k.cpp:3: error: several"),
        ('void f() { __asm__("@ beatwise: alias=none"); }', "error: inline assembly in _Z1fv"),
        ("// beatwise: size(gone)=4\nvoid f(int *p) { *p = 1; }", "k.cpp:2: error: "),
    ],
)
def test_a_contract_that_might_mean_another_function_is_an_error(gcc, contracts, text, message):
    assert contracts(gcc, text, name="k.cpp").startswith(message)


@pytest.mark.parametrize(
    "symbol", ["fir", "fir.part.0", "_Z3firP3iir", "_ZL3firv", "_ZN3dsp3firIiEEvv", "_ZNK1A3firEv"]
)
def test_the_name_of_a_symbol(symbol):
    assert source_name(symbol) == "fir"
