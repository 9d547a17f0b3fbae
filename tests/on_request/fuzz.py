"""Fuzzes the readers with atheris: `make fuzz`, or `make fuzz ARGS="600 pattern rule"`."""

import subprocess
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
CAPS = ["-timeout=10", "-rss_limit_mb=1024", "-max_len=4096", "-len_control=0"]
# What byte flips rarely arrive at.
WORDS = [
    *("NaN", "Infinity", "1e999", "-1", "null", "[" * 60, "9" * 60, "4294967296", "999999999o"),
    *("#CXRLE Pos=", " Gen=", "rule = ", ":T", ":K", "[M2]", "#Life 1.05", "#P ", "xs4_", "```"),
]


def seeds(name):
    from support.pictures import WAYS

    stored, board = TESTS / "core" / "stored", b"&seed=00000-00000-01110-00000-00000"
    return {
        "pattern": [file.read_bytes() for file in (TESTS / "core" / "pattern-cases").iterdir()],
        "rule": [b"B3/S23:T20+3,12", b"B2-a/S12:K8*,6", b"HighLife:S9", b"23/3:C5,7"],
        "inspector_link": [b"#/inspector?v=1&gen=3&edit=2-1" + board],
        "learn_link": [b"#/learn/predict?v=1" + board],
        "explore_link": [(stored / "explore-link-1.txt").read_bytes()],
        "record": [zlib.decompress((stored / "board-1.bin").read_bytes().partition(b"\n")[2])],
        "entry": [(stored / "entry-1.json").read_bytes()],
        "stored_value": [bytes([field]) + b"1" for field in range(0, 256, 5)],
        "picture_header": list(WAYS.values()),
        "typed": [b"2^20", b"1,000", b"1e6", b"(2, -10)", b"35.5 %"],
    }[name]


def fuzz(name, arguments):
    import atheris

    with atheris.instrument_imports(include=["life_core"]):
        from life_core import LifeError
        from support.readers import READERS

    def attempt(data):
        with suppress(LifeError):
            READERS[name](data)

    atheris.Setup([sys.argv[0], *arguments], attempt)
    atheris.Fuzz()


def fuzz_all(seconds="60", *names):
    from support.readers import READERS

    failed = False
    for name in names or READERS:
        with tempfile.TemporaryDirectory() as corpus:
            for number, seed in enumerate(seeds(name)):
                Path(corpus, str(number)).write_bytes(seed)
            words = Path(corpus, "words")
            words.write_text("".join(f'"{word}"\n' for word in WORDS))
            findings = f"-artifact_prefix={tempfile.gettempdir()}/life-{name}-"
            limits = [*CAPS, f"-max_total_time={seconds}", f"-dict={words}", findings]
            command = [sys.executable, __file__, "--one", name, *limits, corpus]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        failed |= bool(done.returncode)
        report = done.stdout[-1500:] + done.stderr[-1200:]
        print(f"{name}: {report if done.returncode else done.stderr.splitlines()[-1]}", flush=True)
    return failed


if __name__ == "__main__":
    sys.path.insert(0, str(TESTS))
    sys.exit(fuzz(sys.argv[2], sys.argv[3:]) if "--one" in sys.argv else fuzz_all(*sys.argv[1:]))
