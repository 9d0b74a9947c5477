import io
import random
import struct
import tracemalloc
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps

from decktop.pairs.packs import scaling
from decktop.pairs.packs.limits import LOCAL, MIB, WEB, PackError
from tests.pairs.packs.samples import HEIC, picture, saved


def scaled(data, limits=LOCAL):
    return scaling.scaled(data, limits)


def shown(data):
    return Image.open(io.BytesIO(scaled(data).data))


def is_near(colour, expected):
    return all(abs(a - b) < 12 for a, b in zip(colour, expected, strict=True))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF"])
def test_pictures_are_scaled_down_and_never_up(kind):
    assert shown(picture(kind=kind, size=(1200, 300))).size == (512, 128)
    assert shown(picture(kind=kind)).size == (40, 30)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(10))
def test_photos_are_turned_upright_and_lose_their_metadata(kind, orientation):
    photo, tags = Image.new("RGB", (60, 40), "white"), Image.Exif()
    photo.paste("black", (0, 0, 30, 20))
    tags.endian = "<>"[orientation % 2]
    tags.update({0x10F: "A camera", 0x112: orientation})
    data = saved(photo, kind, exif=tags, comment="A camera")
    ours, expected = shown(data), ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert ours.size == expected.size
    for corner in ((0, 0), (-1, 0), (0, -1), (-1, -1)):
        assert is_near(ours.getpixel(corner), expected.getpixel(corner))
    assert b"camera" not in scaled(data).data


def test_a_heic_photo_is_turned_once():
    image = shown(HEIC)
    assert image.size == (64, 96)
    assert is_near(image.getpixel((56, 8)), (255, 0, 0))
    assert is_near(image.getpixel((8, 8)), (255, 255, 255))
    assert b"camera" not in scaled(HEIC).data


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# The red and green primaries change places.
SWAPPED = SRGB.replace(b"rXYZ", b"----").replace(b"gXYZ", b"rXYZ").replace(b"----", b"gXYZ")
RED, BLUE = Image.new("RGB", (9, 9), "red"), Image.new("RGB", (9, 9), "blue")
COLOURS = {
    "16-bit grey": (saved(Image.new("I;16", (9, 9), 32896)), (128, 128, 128)),
    "big-endian grey": (saved(Image.new("I;16B", (9, 9), 32896), "TIFF"), (128, 128, 128)),
    "two pages": (saved(RED, "TIFF", save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "CMYK": (saved(RED.convert("CMYK"), "JPEG"), (255, 0, 0)),
    "see-through": (saved(Image.new("LA", (9, 9), (0, 99))), (0, 0, 0, 99)),
    "clear GIF": (saved(Image.new("P", (9, 9)), "GIF", transparency=0), (0, 0, 0, 0)),
    "animated": (saved(RED, "GIF", save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "two views": (saved(RED, "MPO", save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "own profile": (saved(RED, "JPEG", icc_profile=SWAPPED), (0, 255, 0)),
    "bad metadata": (saved(RED, "JPEG", icc_profile=b"?", exif=b"Exif\0\0II*"), (255, 0, 0)),
}


@pytest.mark.parametrize("case", COLOURS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_colours_are_kept(case):
    data, colour = COLOURS[case]
    assert is_near(shown(data).getpixel((4, 4)), colour)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_even_noise_is_stored_in_half_a_mebibyte(mode):
    noise = Image.frombytes(mode, (512, 512), random.Random(1).randbytes(512 * 512 * len(mode)))
    assert len(scaled(saved(noise, compress_level=0)).data) <= MIB // 2


def png_claiming(width, height):
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


PROGRESSIVE = saved(RED, "JPEG", progressive=True)
REFUSED = {
    "25 megapixels": png_claiming(5001, 5000),
    "limit of 25 megapixels": png_claiming(60_000, 60_000),
    "30000 pixels": png_claiming(1, 20_000_000),
    "500 scans": PROGRESSIVE[:-2] + PROGRESSIVE[PROGRESSIVE.rindex(b"\xff\xda") : -2] * 600,
    "cut short": picture(kind="JPEG", size=(400, 400))[:-400],
    "HEIC is read from folders only": HEIC,
    "a video": b"\0\0\0\x18ftypmp42" + bytes(20),
    "10 MiB": picture() + bytes(10 * MIB),
    "is SVG": b"<?xml version='1.0'?><svg/>",
    "not a JPEG": picture(kind="PPM"),
}


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("words", REFUSED)
def test_the_cause_of_a_refusal_is_named(words):
    with pytest.raises(PackError, match=words):
        scaled(REFUSED[words], WEB)


@pytest.mark.parametrize("size", [(16_384, 12_288), (60_000, 400)])
def test_the_largest_photos_are_read_from_a_folder(size):
    photo = saved(Image.new("L", size, 99), "JPEG")
    assert shown(photo).width == 512
    with pytest.raises(PackError, match="limit"):
        scaled(photo, WEB)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [11_000, 15_000, 60_000])
def test_local_pictures_have_limits_too(side):
    with pytest.raises(PackError, match="120 megapixels"):
        scaled(png_claiming(side, side))


def test_a_tiled_heic_is_read_only_if_it_has_its_last_tiles():
    data = Path(__file__).with_name("tiled.heic").read_bytes()
    assert is_near(shown(data).getpixel((-1, -1)), (255, 255, 255))
    with pytest.raises(PackError, match="cut short"):
        scaled(data[:-60])


@pytest.mark.parametrize("kind", ["HEIC", "AVIF", "TIFF", "WEBP"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_half_copied_picture_is_refused(kind):
    data = HEIC if kind == "HEIC" else picture(kind=kind)
    for length in (len(data) // 2, len(data) - 20):
        with pytest.raises(PackError, match="cut short"):
            scaled(data[:length])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_tags_that_share_their_bytes_do_not_fill_the_memory(kind):
    entries = b"".join(struct.pack("<HHII", 1000 + n, 7, 50_000, 8) for n in range(1000))
    tags = (
        b"Exif\0\0II*\0" + struct.pack("<IHHHII", 8, 1001, 0x112, 3, 1, 6) + entries + bytes(50_000)
    )
    data = saved(RED, kind, exif=tags)
    tracemalloc.start()
    try:
        scaled(data)
        assert tracemalloc.get_traced_memory()[1] < 10 * MIB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("kind", "name"), [(b"zTXt", b""), (b"zTXt", b"note"), (b"iCCP", b"a")])
def test_a_png_may_have_long_notes_and_only_its_first_few_are_unpacked(kind, name):
    def note(size):
        body = kind + name + b"\0\0" + zlib.compress(bytes(size), 1)
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    plain = picture(kind="PNG")
    notes = note(2 * MIB) * 4 + note(9 * MIB) * 50
    assert scaled(plain[:33] + notes + plain[33:]) == scaled(plain)
