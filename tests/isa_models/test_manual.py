from tests.isa_models.manual import PAGE, page


def test_the_instruction_list_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m tests.isa_models.manual"
