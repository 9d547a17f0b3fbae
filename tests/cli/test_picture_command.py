import io
import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

from life_cli.main import main
from life_core import Bounds, PictureSettings, convert_picture, read_pattern
from life_inspector import read_photo
from support.pictures import REFUSED, WAYS, saved, shows_the_patch
from support.project import ROOT


@pytest.fixture
def convert(tmp_path):
    def run(name, content, output="out.rle", *options):
        (tmp_path / name).write_bytes(content)
        target = tmp_path / output
        command = ["picture", str(tmp_path / name), "-o", str(target), "--width", "120", *options]
        return main(command), target

    return run


@pytest.mark.parametrize("name", WAYS)
def test_a_picture_reads_the_same_however_it_was_saved(convert, capsys, name):
    status, output = convert(name, WAYS[name])
    assert status == 0
    assert capsys.readouterr().out.startswith("120 cells wide and 80 high")
    assert output.read_text().startswith("#CXRLE Pos=")
    assert shows_the_patch(read_pattern(output.read_bytes()).cells, 120)


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_gets_one_line_and_the_old_output_stays(convert, capsys, tmp_path, name):
    (tmp_path / "out.rle").write_text("old")
    status, output = convert(name, REFUSED[name][0])
    (line,) = capsys.readouterr().err.splitlines()
    assert (status, output.read_text()) == (1, "old")
    assert name in line
    assert REFUSED[name][1] in line


@pytest.mark.parametrize(
    ("output", "options", "cause"),
    [("a.png", [], "the picture itself"), ("a.doc", [], ".svg"), ("a.rle", ["--width=9"], "64 to")],
)
def test_bad_arguments(convert, capsys, output, options, cause):
    assert convert("a.png", WAYS["plain.png"], output, *options)[0] == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("options", "shades"), [([], {0, 255}), (["--lattice"], {0, 85, 255})])
def test_a_png_has_whole_pixels_for_exactly_the_cells(convert, options, shades):
    cells = read_pattern(convert("a.png", WAYS["plain.png"])[1].read_bytes()).cells
    image = Image.open(convert("a.png", WAYS["plain.png"], "b.png", *options)[1]).convert("L")
    size = image.width // 120
    assert (image.size, set(image.tobytes())) == ((120 * size, 80 * size), shades)
    small = image.resize((120, 80), Image.Resampling.NEAREST).tobytes()
    assert {divmod(at, 120) for at, value in enumerate(small) if value} == set(cells)
    assert image.tobytes().count(255) == len(cells) * (size - len(options)) ** 2


def test_a_name_stays_text_in_an_svg(convert):
    svg = ElementTree.parse(convert("a&b's.png", WAYS["plain.png"], "out.svg")[1]).getroot()
    assert (svg[0].text, svg.get("viewBox")) == ("a&b's", "0 0 120 80")


def test_a_pipe(tmp_path):
    command = [sys.executable, "-m", "life_cli", "picture", "-", "-o", tmp_path / "a.mc"]
    subprocess.run([*command, "--width", "64"], input=WAYS["phone.jpg"], check=True)
    assert shows_the_patch(read_pattern((tmp_path / "a.mc").read_bytes()).cells, 64)


def test_the_sample_is_like_its_pattern():
    likeness = runpy.run_path(str(ROOT / "benchmarks" / "likeness.py"))
    tones, edges, alive = likeness["measure"](likeness["SAMPLE"])
    assert (tones >= 0.85, edges >= 0.8, alive < 0.12) == (True, True, True)


LOGOS = Path(__file__).parent / "picture-cases"


def drawn_logo(disc, letter, text):
    logo = Image.new("RGBA", (900, 320))
    pen = ImageDraw.Draw(logo)
    pen.ellipse((20, 20, 300, 300), fill=disc)
    pen.text((160, 160), "E", fill=letter, font_size=220, anchor="mm")
    pen.text((330, 100), "Brand Co", fill=text, font_size=110)
    return logo


@pytest.mark.thorough
@pytest.mark.parametrize("style", ["both", "tones", "contours"])
@pytest.mark.parametrize(
    "logo",
    [
        *(Image.open(file).convert("RGBA") for file in sorted(LOGOS.iterdir())),
        drawn_logo("orange", "white", "#333"),
        drawn_logo("navy", "red", "gray"),
        drawn_logo("white", "black", "yellow"),
    ],
)
def test_a_transparent_logo_keeps_its_lettering(logo, style):
    photo = read_photo(io.BytesIO(saved(logo, "PNG")), "")
    likeness = convert_picture(photo, PictureSettings(style=style))
    small = logo.resize(likeness.frame[:1:-1], Image.Resampling.NEAREST)
    opaque = {
        (y, x): pixel[:3]
        for y, x in likeness.frame.cells()
        if (pixel := small.getpixel((x, y)))[3] > 250
    }
    ((disc, _),) = Counter(opaque.values()).most_common(1)
    disc_ends = max(
        x for (_, x), color in opaque.items() if color == disc and x < small.width * 0.4
    )
    live = set(likeness.pattern.cells)

    def share_lit(cells, reach):
        near = (Bounds(*cell, 1, 1).grown(reach).cells() for cell in cells)
        return sum(not live.isdisjoint(each) for each in near) / len(cells)

    assert share_lit([cell for cell in opaque if cell[1] > disc_ends + 4], 3) > 0.85
    if letter := [cell for cell, color in opaque.items() if cell[1] < disc_ends and color != disc]:
        # It is outlined, or cut out of the disc.
        if style == "contours":
            assert share_lit(letter, 6) > 0.8
        else:
            plain = [cell for cell, color in opaque.items() if color == disc]
            assert share_lit(letter, 0) < 0.6 * share_lit(plain, 0)
