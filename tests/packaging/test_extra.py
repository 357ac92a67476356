"""When llama-cpp-python is compiled, and when it is not."""

import shutil

GATE = "scripts/perplexity_gate.py"


def test_nothing_compiles_unasked(clone):
    for command in ([GATE, "one.md", "--help"], [GATE], [GATE, "typo.md"], ["scripts/style_checker.py", "one.md"]):
        assert "llama" not in clone.probe(*command)["stderr"]
    assert "llama" not in clone.probe(GATE, "one.md", BOOKWRIGHT_PERPLEXITY="off")["stderr"]
    assert clone.compiles.read_bytes() == b""


def test_the_gate_compiles_once_and_the_result_outlives_the_environment(pip_clone, uv):
    first = pip_clone.probe(GATE, "one.md")
    assert first["llama"] and "compiles for several minutes" in first["stderr"]
    assert pip_clone.probe(GATE, "one.md")["stderr"] == ""
    (pip_clone.tools / "uv").symlink_to(uv)
    pip_clone.require("inkwell", 2)
    changed = pip_clone.probe()
    assert (changed["inkwell"], changed["llama"]) == (2, True)
    shutil.rmtree(changed["prefix"])
    assert pip_clone.probe()["llama"]
    assert pip_clone.compiles.read_text(encoding="utf-8") == "compiled\n"


def test_a_failed_compile_is_not_repeated_and_the_gate_still_runs(pip_clone):
    for _ in range(2):
        found = pip_clone.probe(GATE, "one.md", COMPILE_FAILS="1")
        assert not found["llama"] and "bookwright setup perplexity" in found["stderr"]
    assert pip_clone.compiles.read_text(encoding="utf-8") == "compiled\n"


def test_with_no_compiler_it_says_so_and_tries_again_when_one_arrives(pip_clone):
    found = pip_clone.probe(GATE, "one.md", CXX="")
    assert not found["llama"] and "no C++ compiler" in found["stderr"]
    assert pip_clone.probe(GATE, "one.md")["llama"]
