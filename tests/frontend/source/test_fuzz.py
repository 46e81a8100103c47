"""Seeded mutations of valid files. BEATWISE_FUZZ multiplies the number of files."""

import os
import random

from beatwise import api
from beatwise.frontend.source import rewrite
from beatwise.support.errors import InputError
from tests.cases.catalogue import ENTRIES, INPUTS
from tests.frontend.source import samples
from tests.frontend.source.support import identity, instructions, load
from tests.kernels.single_loops import KERNELS

SCALE = int(os.environ.get("BEATWISE_FUZZ", 1))
NOISE = [*"\\\"'#@;:,=()[]{}<>.-!\n \0é", "/*", "9" * 30, "", ""]


def mutated(generator, text, words):
    for _ in range(generator.randint(1, 3)):
        at = generator.randrange(len(text))
        inserted = generator.choice([generator.choice(NOISE), generator.choice(words)])
        text = text[:at] + inserted + text[at + generator.choice([0, 0, 1, 5, 20]) :]
    return text


def shuffled(generator, text, lines):
    """Whole lines and operands change, so that the file often gets past the parser."""
    own = [line for line in text.splitlines() if not line.startswith(("@", "//"))]
    for _ in range(generator.randint(1, 3)):
        at = generator.randrange(len(own))
        donor = generator.choice(generator.choice([own, lines]))
        spliced = ",".join(own[at].split(",")[:-1] + donor.split(",")[-1:])
        own[at : at + 1] = generator.choice([[""], [donor, own[at]], [spliced]])
    return "\n".join(own)


def test_mutated_files_are_refused_or_survive_a_rewrite(folder):
    words = " ".join(samples.ALL.values()).split()
    loaded = 0
    for seed in range(600 * SCALE):
        generator = random.Random(seed)
        name = generator.choice(list(samples.ALL))
        try:
            source = load(folder / name, mutated(generator, samples.ALL[name], words))
        except InputError:
            continue
        loaded += 1
        some = {i: new for i, new in identity(source).items() if generator.random() < 0.6}
        again = load(folder / name, rewrite(source, some))
        assert instructions(again) == instructions(source), seed
    assert loaded > 20


def test_mutated_programs_are_refused_or_analyzed(folder):
    texts = [one.path.read_text() for one in (*ENTRIES, *KERNELS)] + [*samples.ALL.values()]
    lines = [line for text in texts for line in text.splitlines()]
    words = " ".join(lines).split()
    analyzed = 0
    for seed in range(150 * SCALE):
        generator = random.Random(seed)
        text = generator.choice(texts)
        text = shuffled(generator, text, lines) if seed % 3 else mutated(generator, text, words)
        (folder / "f.s").write_bytes(text.encode())
        try:
            api.analyze(folder / "f.s", cpu="cortex-m55", include_dirs=[INPUTS])
        except InputError:
            continue
        except Exception as error:
            error.add_note(f"seed {seed}:\n{text}")
            raise
        analyzed += 1
    assert analyzed > 15
